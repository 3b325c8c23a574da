import { Copy, Download } from "lucide-preact";
import { api } from "../../generated";
import { t } from "../../i18n";
import { Button } from "../../ui/button";
import { CopyField, copy } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { nodeAt } from "../tree/tree";
import type { Work } from "../work";

export function ExportDialog({
  now: { tree, at, pgn, summary, study },
  onClose,
}: {
  now: Work;
  onClose(): void;
}) {
  return (
    <Dialog title={t("practice-export-title")} onClose={onClose}>
      <div class="field">
        <span class="label">{t("practice-export-fen")}</span>
        <CopyField label={t("practice-export-fen")} text={nodeAt(tree, at).position.fen} />
      </div>
      {summary ? <Pgn pgn={pgn} /> : <p class="notice">{t("practice-export-empty")}</p>}
      {study && (
        <Button icon={Download} label={t("study-download")} href={api.studies.pgn(study, {})} download />
      )}
    </Dialog>
  );
}

function Pgn({ pgn }: { pgn: string }) {
  return (
    <>
      <label class="field">
        <span class="label">{t("practice-export-pgn")}</span>
        <textarea class="input notation" rows={11} readOnly value={pgn} />
      </label>
      <div class="field-pair">
        <Button icon={Copy} label={t("practice-export-copy")} onClick={() => copy(pgn)} />
        <Button
          kind="primary"
          icon={Download}
          label={t("practice-export-download")}
          download="tabiya.pgn"
          href={`data:application/x-chess-pgn;charset=utf-8,${encodeURIComponent(pgn)}`}
        />
      </div>
    </>
  );
}
