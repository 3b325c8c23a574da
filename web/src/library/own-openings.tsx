import { useState } from "preact/hooks";
import { useMe } from "../app/session";
import { opposite } from "../board/placement";
import { api, type OwnOpening } from "../generated";
import { t } from "../i18n";
import { dotted } from "../i18n/format";
import { writeMoves } from "../i18n/notation";
import { useLoad } from "../lib/hooks";
import { withQuery } from "../lib/http";
import { Button } from "../ui/button";
import { Section } from "../ui/page";
import { Await } from "../ui/states";
import { showExplorer } from "./explorer";

const AT_FIRST = 3;

/** How each opening has gone for the viewer. `stamp` changes with their collections. */
export function OwnOpenings({ stamp }: { stamp: string }) {
  const me = useMe();
  const loaded = useLoad(async () => (me ? api.library.openings() : []), `${me?.id} ${stamp}`);
  const [shown, setShown] = useState(AT_FIRST);
  if (!loaded.error && !loaded.value?.length) return null;
  return (
    <Section title={t("library-openings")} intro={t("library-openings-intro")}>
      <Await loaded={loaded}>
        {(openings) => (
          <>
            <ul class="list wrapping">
              {openings.slice(0, shown).map((opening) => (
                <Row key={opening.color + opening.name} {...opening} />
              ))}
            </ul>
            {openings.length > shown && (
              <Button kind="small" label={t("show-more")} onClick={() => setShown(4 * shown)} />
            )}
          </>
        )}
      </Await>
    </Section>
  );
}

function Row({ name, color, outcomes, moves, notation }: OwnOpening) {
  const score = { wins: outcomes[color], draws: outcomes.draws, losses: outcomes[opposite(color)] };
  return (
    <li>
      <div class="library-opening">
        <a href={withQuery("/library", { source: "mine", color, opening: name })}>{name}</a>
        <p class="muted small">{dotted(t("library-as", { color }), t("library-score", score))}</p>
        <bdi class="muted small" dir="ltr">
          {writeMoves(notation)}
        </bdi>
      </div>
      <div class="row">
        <Button
          kind="small"
          label={t("library-explore")}
          href={withQuery("/practice", { moves, color })}
          onClick={() => showExplorer("mine")}
        />
        <Button
          kind="small"
          label={t("library-build-repertoire")}
          href={withQuery("/studies", { repertoire: color, name, moves })}
        />
      </div>
    </li>
  );
}
