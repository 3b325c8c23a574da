import { Copy, Download } from "lucide-preact";
import { copyText } from "../../lib/clipboard";
import { CopyField } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { toast } from "../../ui/toasts";
import { common } from "../../words/common";
import { words as all } from "../../words/practice";
import { nodeAt } from "../tree/study";
import type { Work } from "../work";

const words = all.exporting;

export function ExportDialog({ now: { study, at, pgn, summary }, onClose }: { now: Work; onClose(): void }) {
  return (
    <Dialog title={words.title} onClose={onClose}>
      <div class="field">
        <span class="label">{words.fen}</span>
        <CopyField label={words.fen} text={nodeAt(study, at).position.fen} />
      </div>
      {summary ? <Pgn pgn={pgn} /> : <p class="notice">{words.empty}</p>}
    </Dialog>
  );
}

function Pgn({ pgn }: { pgn: string }) {
  const copy = async () => toast((await copyText(pgn)) ? common.copied : common.copyFailed);
  return (
    <>
      <label class="field">
        <span class="label">{words.pgn}</span>
        <textarea class="input notation" rows={11} readOnly value={pgn} />
      </label>
      <div class="field-pair">
        <button type="button" class="button" onClick={copy}>
          <Copy />
          {words.copy}
        </button>
        <a
          class="button primary"
          download={words.fileName}
          href={`data:application/x-chess-pgn;charset=utf-8,${encodeURIComponent(pgn)}`}
        >
          <Download />
          {words.download}
        </a>
      </div>
    </>
  );
}
