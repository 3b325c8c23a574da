import { Piece } from "../board/piece";
import type { ByColor, Results } from "../generated";
import { Section } from "../ui/page";
import { common } from "../words/common";
import { words } from "../words/profile";

const KINDS = ["wins", "draws", "losses"] as const;

export function ResultsByColor({ results }: { results: ByColor<Results> }) {
  return (
    <Section title={words.results}>
      {(["white", "black"] as const).map((color) => (
        <div key={color} class="stack tight tally">
          <h3 class="row">
            <Piece color={color} kind="king" />
            {words.as(common.colors[color])}
          </h3>
          <div class="tally-bar">
            {KINDS.filter((kind) => results[color][kind] > 0).map((kind) => (
              <span key={kind} class={kind} style={{ flex: results[color][kind] }} />
            ))}
          </div>
          <p class="row spread muted small">
            {KINDS.map((kind) => (
              <span key={kind} class={kind}>
                <strong>{results[color][kind]}</strong> {words.tally[kind]}
              </span>
            ))}
          </p>
        </div>
      ))}
    </Section>
  );
}
