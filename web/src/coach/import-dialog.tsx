import { useEffect, useState } from "preact/hooks";
import { navigate } from "../app/router";
import { readyToPlay } from "../app/site";
import { useFocus } from "../board/focus";
import { api, type GameRemark, type GamesImport, type ImportAnswer, type ImportReport } from "../generated";
import { useTask } from "../lib/hooks";
import { readForUpload } from "../lib/http";
import { Dialog } from "../ui/dialog";
import { EncodingChoice } from "../ui/encoding-choice";
import { Problem } from "../ui/states";
import { TextOrFile } from "../ui/text-or-file";
import { words as all } from "../words/coach";

const words = all.importing;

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
            onChange={(chosen) => send(file, { encoding: chosen })}
          />
        )}
        <Players names={names} onChoose={choose} />
      </>
    );
  }

  return (
    <Dialog title={words.title} onClose={onClose}>
      {sent ? (
        step(sent)
      ) : (
        <>
          <p class="muted">{words.intro}</p>
          <TextOrFile words={words} accept=".pgn,.txt,.gz,.zst" busy={task.busy} onGiven={send} />
        </>
      )}
      <Problem message={task.error} />
    </Dialog>
  );
}

function Players({ names, onChoose }: { names: [string, number][]; onChoose(name?: string): void }) {
  return (
    <div class="stack tight import-players">
      <h3 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1}>
        {words.who}
      </h3>
      <p class="muted">{words.whoText}</p>
      {names.map(([name, games]) => (
        <button key={name} type="button" class="button" onClick={() => onChoose(name)}>
          <span>{name}</span> <span class="muted small">{words.games(games)}</span>
        </button>
      ))}
      <button type="button" class="button quiet" onClick={() => onChoose()}>
        {words.nobody}
      </button>
    </div>
  );
}

function Outcome({ report, onNotMe, onClose }: { report: ImportReport; onNotMe(): void; onClose(): void }) {
  const { added, player, known, withoutRoom, cut, failed, failures, warnings } = report;
  return (
    <>
      <div class="stack tight" role="alert">
        <p class={`notice ${added > 0 ? "good" : ""}`}>
          {words.added(added, player)} {known > 0 && words.known(known)}
        </p>
        {withoutRoom > 0 && <p class="notice warning">{words.withoutRoom(withoutRoom)}</p>}
        {cut && <p class="notice warning">{words.cut}</p>}
        {failed > 0 && <h3>{words.failed(failed)}</h3>}
      </div>
      <Remarks remarks={failures} untold={failed - failures.length} />
      {warnings.length > 0 && <h3>{words.warnings}</h3>}
      <Remarks remarks={warnings} />
      {added + known > 0 && (
        <button type="button" class="button" onClick={onNotMe}>
          {words.notMe(player)}
        </button>
      )}
      <button ref={useFocus<HTMLButtonElement>()} type="button" class="button primary" onClick={onClose}>
        {words.done}
      </button>
    </>
  );
}

function Remarks({ remarks, untold = 0 }: { remarks: GameRemark[]; untold?: number }) {
  if (remarks.length === 0) return null;
  return (
    <ul class="import-failures small">
      {remarks.map(({ number, reason }, index) => (
        <li key={index}>
          <strong>{words.failure(number)}</strong> {reason}
        </li>
      ))}
      {untold > 0 && <li>{words.untold(untold)}</li>}
    </ul>
  );
}
