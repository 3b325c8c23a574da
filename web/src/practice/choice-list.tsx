import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";

const PAGE = 30;

/** Games or boards to choose from, some more at each request. */
export function ChoiceList({ rows, class: extra = "" }: { rows: VNode[]; class?: string }) {
  const [shown, setShown] = useState(PAGE);
  return (
    <ul class={`game-choices ${extra}`}>
      {rows.slice(0, shown)}
      {rows.length > shown && (
        <li>
          <button type="button" class="flat" onClick={() => setShown(shown + PAGE)}>
            {t("show-more")}
          </button>
        </li>
      )}
    </ul>
  );
}
