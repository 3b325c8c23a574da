import { useEffect, useState } from "preact/hooks";
import { api, type ChaptersImport, type ChaptersQuery } from "../../generated";
import { t } from "../../i18n";
import { useTask } from "../../lib/hooks";
import { readForUpload } from "../../lib/http";
import { Remarks } from "../../play/remarks";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { EncodingChoice } from "../../ui/encoding-choice";
import { Problem } from "../../ui/states";
import { findOwner } from "../edits";
import { PgnOrFen } from "../exchange/import-dialog";
import type { Work } from "../work";
import { chooseChapter } from "./heading";

/** Makes a chapter of each game. `source` is a file or a text that was dropped or pasted on the page. */
export function AddChaptersDialog({ now, source, onClose }: { now: Work; source?: Blob; onClose(): void }) {
  const [read, setRead] = useState<ChaptersImport & { file: Blob; encoding?: string }>();
  const task = useTask();

  const send = (file: Blob, query: ChaptersQuery = {}) =>
    void task.run(async () => {
      await findOwner();
      const report = await api.studies.import(now.study ?? "", query, await readForUpload(file));
      if (report.added[0]) await chooseChapter(report.added[0].id);
      if (report.sample || report.failures.length + report.warnings.length > 0)
        setRead({ ...report, file, encoding: query.encoding });
      else onClose();
    });
  useEffect(() => source && send(source), [source]);

  return (
    <Dialog title={t("study-import")} onClose={onClose}>
      {!read && <PgnOrFen action={t("practice-tools-open")} busy={task.busy} onGiven={send} />}
      {read?.sample && (
        <>
          <EncodingChoice
            sample={read.sample}
            encoding={read.encoding}
            busy={task.busy}
            onChange={(encoding) => send(read.file, { encoding })}
          />
          <Button
            kind="primary"
            label={t("practice-tools-open")}
            onClick={() => send(read.file, { encoding: read.encoding, confirmed: true })}
          />
        </>
      )}
      {read && !read.sample && (
        <>
          <p role="status">{t("study-imported", { count: read.added.length })}</p>
          <Remarks
            title={t("coach-import-failed", { games: read.failures.length })}
            remarks={read.failures}
          />
          <Remarks title={t("coach-import-warnings")} remarks={read.warnings} />
          <Button kind="primary" label={t("done")} onClick={onClose} />
        </>
      )}
      <Problem message={task.error} />
    </Dialog>
  );
}
