import { Piece } from "../board/piece";
import type { ByColor, Results } from "../generated";
import { rich, t } from "../i18n";
import { Section } from "../ui/page";

const KINDS = ["wins", "draws", "losses"] as const;

export function ResultsByColor({ results }: { results: ByColor<Results> }) {
  return (
    <Section title={t("profile-results")}>
      {(["white", "black"] as const).map((color) => (
        <div key={color} class="stack tight tally">
          <h3 class="row">
            <Piece color={color} kind="king" />
            {t("profile-as", { color })}
          </h3>
          <div class="tally-bar">
            {KINDS.filter((kind) => results[color][kind] > 0).map((kind) => (
              <span key={kind} class={kind} style={{ flex: results[color][kind] }} />
            ))}
          </div>
          <p class="row spread muted small">
            {KINDS.map((kind) => (
              <span key={kind} class={kind}>
                {rich(`tally-${kind}`, { count: results[color][kind] })}
              </span>
            ))}
          </p>
        </div>
      ))}
    </Section>
  );
}
