import { Bot, Download, FilePlus2, FolderOpen, PencilRuler, Timer, Upload } from "lucide-preact";
import { words } from "../words/practice";
import { openNew } from "./boards/open";
import { positionLink } from "./links";
import { nodeAt } from "./tree/study";
import type { Work } from "./work";

export type DialogName = "boards" | "import" | "encoding" | "export" | "clocks" | "comment";

export function Tools({ now, over, onOpen }: { now: Work; over: boolean; onOpen(dialog: DialogName): void }) {
  const { fen, turn } = nodeAt(now.study, now.at).position;
  const { variant } = now.study;
  return (
    <fieldset class="practice-tools" aria-label={words.tools.label}>
      <button type="button" onClick={openNew}>
        <FilePlus2 />
        {words.tools.fresh}
      </button>
      <button type="button" onClick={() => onOpen("boards")}>
        <FolderOpen />
        {words.tools.boards}
      </button>
      <button type="button" onClick={() => onOpen("import")}>
        <Upload />
        {words.tools.open}
      </button>
      <button type="button" onClick={() => onOpen("export")}>
        <Download />
        {words.tools.save}
      </button>
      <a href={positionLink("/practice/editor", fen, variant)}>
        <PencilRuler />
        {words.tools.edit}
      </a>
      <button type="button" onClick={() => onOpen("clocks")}>
        <Timer />
        {words.tools.clocks}
      </button>
      <a
        href={over ? undefined : positionLink("/computer", fen, variant, turn)}
        title={words.tools.computerHint}
        aria-disabled={over}
      >
        <Bot />
        {words.tools.computer}
      </a>
    </fieldset>
  );
}
