import { History } from "lucide-preact";
import { Diagram } from "../../board/diagram";
import { api, type ChapterVersion } from "../../generated";
import { t } from "../../i18n";
import { dotted, formatMoment } from "../../i18n/format";
import { useLoad, useTask } from "../../lib/hooks";
import { HttpError } from "../../lib/http";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Await, Empty, Problem } from "../../ui/states";
import { ChoiceList } from "../choice-list";
import { edit, findOwner } from "../edits";
import type { Work } from "../work";

export function HistoryDialog({ now, onClose }: { now: Work; onClose(): void }) {
  const versions = useLoad(
    () => findOwner().then(() => api.studies.versions(now.id)),
    `${now.id} ${now.revision}`,
  );
  const task = useTask();
  const restore = (revision: number) =>
    task.run(async () => {
      const refused = await edit({ type: "restore", revision });
      if (refused) throw new HttpError(refused.message, 400);
      onClose();
    });
  const row = ({ revision, changedAt, author, summary }: ChapterVersion) => (
    <li key={revision}>
      <div class="flat saved-board">
        <Diagram fen={summary.fen} orientation={now.orientation} />
        <span>
          <strong>{formatMoment(changedAt)}</strong>
          <span class="small muted">
            {dotted(author, t("study-version-size", { plies: summary.plies, comments: summary.comments }))}
          </span>
        </span>
      </div>
      <Button kind="small" label={t("study-bring-back")} onClick={() => restore(revision)} />
    </li>
  );
  return (
    <Dialog title={t("study-history-title")} onClose={onClose}>
      <p class="muted">{t("study-history-intro")}</p>
      <Await loaded={versions}>
        {(list) =>
          list.length === 0 ? (
            <Empty icon={History} message={t("study-history-none")} />
          ) : (
            <ChoiceList class="board-choices" rows={list.map(row)} />
          )
        }
      </Await>
      <Problem message={task.error} />
    </Dialog>
  );
}
