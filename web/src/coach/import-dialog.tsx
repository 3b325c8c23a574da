import { useEffect, useRef, useState } from "preact/hooks";
import { navigate } from "../app/router";
import { readyToPlay } from "../app/site";
import { api, type GamesImport, type ImportAnswer, type ImportReport } from "../generated";
import { t } from "../i18n";
import { useTask } from "../lib/hooks";
import { readForUpload } from "../lib/http";
import { Remarks } from "../play/remarks";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { EncodingChoice } from "../ui/encoding-choice";
import { Problem } from "../ui/states";
import { TextOrFile } from "../ui/text-or-file";

interface Sent {
  file: Blob;
  encoding?: string;
  /** The games are in, and the user is choosing another player for them. */
  correction?: boolean;
  answer: ImportAnswer;
}

interface ImportProps {
  /** A file or a text that was dropped or pasted on the page. */
  source?: Blob;
  onImported(): void;
  onClose(): void;
}

export function ImportDialog({ source, onImported, onClose }: ImportProps) {
  const [sent, setSent] = useState<Sent>();
  const task = useTask();

  const send = (file: Blob, query: GamesImport = {}) =>
    void task.run(async () => {
      await readyToPlay();
      const answer = await api.reviews.import(query, await readForUpload(file));
      const report = "imported" in answer ? answer.imported : undefined;
      if (report?.only && report.warnings.length === 0 && !report.cut)
        return navigate(`/review/${report.only}`);
      setSent({ file, encoding: query.encoding, answer });
      onImported();
    });
  useEffect(() => source && send(source), [source]);

  function step({ file, encoding, correction, answer }: Sent) {
    if ("imported" in answer) {
      const askAgain = () =>
        setSent({ file, encoding, correction: true, answer: { whichPlayer: [answer.imported.names, null] } });
      return <Outcome report={answer.imported} onNotMe={askAgain} onClose={onClose} />;
    }
    const [names, sample] = answer.whichPlayer;
    const choose = (player?: string) =>
      send(file, { encoding, correction, player, nobody: player === undefined });
    return (
      <>
        {sample && (
          <EncodingChoice
            sample={sample}
            encoding={encoding}
            busy={task.busy}
            onChange={(chosen) => send(file, { encoding: chosen })}
          />
        )}
        <Players names={names} onChoose={choose} />
      </>
    );
  }

  return (
    <Dialog title={t("coach-import-title")} onClose={onClose}>
      {sent ? (
        step(sent)
      ) : (
        <>
          <p class="muted">{t("coach-import-intro")}</p>
          <TextOrFile
            label={t("coach-import-text")}
            placeholder={t("coach-import-placeholder")}
            action={t("coach-import-submit")}
            accept=".pgn,.txt,.gz,.zst"
            busy={task.busy}
            onGiven={send}
          />
        </>
      )}
      <Problem message={task.error} />
    </Dialog>
  );
}

function Players({ names, onChoose }: { names: [string, number][]; onChoose(name?: string): void }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <div class="stack tight import-players">
      <h3 ref={heading} tabIndex={-1}>
        {t("coach-import-who")}
      </h3>
      <p class="muted">{t("coach-import-who-text")}</p>
      {names.map(([name, games]) => (
        <button key={name} type="button" class="button" onClick={() => onChoose(name)}>
          <span class="one-line">{name}</span>{" "}
          <span class="muted small">{t("count-games", { count: games })}</span>
        </button>
      ))}
      <Button kind="quiet" label={t("coach-import-nobody")} onClick={() => onChoose()} />
    </div>
  );
}

function Outcome({ report, onNotMe, onClose }: { report: ImportReport; onNotMe(): void; onClose(): void }) {
  const { added, player, known, withoutRoom, cut, failed, failures, warnings } = report;
  return (
    <>
      <div class="stack tight" role="alert">
        <p class={`notice ${added > 0 ? "good" : ""}`}>
          {player
            ? t("coach-import-added-of", { games: added, player })
            : t("coach-import-added", { games: added })}{" "}
          {known > 0 && t("coach-import-known", { games: known })}
        </p>
        {withoutRoom > 0 && (
          <p class="notice warning">{t("coach-import-without-room", { games: withoutRoom })}</p>
        )}
        {cut && <p class="notice warning">{t("coach-import-cut")}</p>}
      </div>
      <Remarks
        title={t("coach-import-failed", { games: failed })}
        remarks={failures}
        untold={failed - failures.length}
      />
      <Remarks title={t("coach-import-warnings")} remarks={warnings} />
      {added + known > 0 && (
        <Button
          label={player ? t("coach-import-not-me", { player }) : t("coach-import-choose-name")}
          onClick={onNotMe}
        />
      )}
      <Button kind="primary" label={t("done")} onClick={onClose} focused />
    </>
  );
}
