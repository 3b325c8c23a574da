import { useEffect, useState } from "preact/hooks";
import { navigate } from "../app/router";
import { readyToPlay } from "../app/site";
import { useFocus } from "../board/focus";
import type { GamesImport, ImportAnswer, ImportReport } from "../generated";
import { useTask } from "../lib/hooks";
import { http } from "../lib/http";
import { readGames } from "../lib/read-file";
import { Dialog } from "../ui/dialog";
import { Problem } from "../ui/states";
import { TextOrFile } from "../ui/text-or-file";
import { words as all } from "../words/coach";

const words = all.importing;

interface Sent {
  text: string;
  cut: boolean;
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

  async function send({ text, cut }: Omit<Sent, "answer">, player: string | null = null) {
    await readyToPlay();
    const answer = await http.post<ImportAnswer>("/app/reviews/import", {
      text,
      player,
    } satisfies GamesImport);
    if ("imported" in answer && answer.imported.only) return navigate(`/review/${answer.imported.only}`);
    setSent({ text, cut, answer });
    onImported();
  }

  const sendFile = (file?: Blob) => file && void task.run(async () => send(await readGames(file)));
  useEffect(() => sendFile(source), [source]);

  return (
    <Dialog title={words.title} onClose={onClose}>
      {!sent ? (
        <>
          <p class="muted">{words.intro}</p>
          <TextOrFile words={words} accept=".pgn,.txt" busy={task.busy} onGiven={sendFile} />
        </>
      ) : "whichPlayer" in sent.answer ? (
        <Players names={sent.answer.whichPlayer} onChoose={(name) => task.run(() => send(sent, name))} />
      ) : (
        <Outcome report={sent.answer.imported} cut={sent.cut} onClose={onClose} />
      )}
      <Problem message={task.error} />
    </Dialog>
  );
}

function Players({ names, onChoose }: { names: [string, number][]; onChoose(name: string): void }) {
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
      <button type="button" class="button quiet" onClick={() => onChoose("")}>
        {words.nobody}
      </button>
    </div>
  );
}

function Outcome({ report, cut, onClose }: { report: ImportReport; cut: boolean; onClose(): void }) {
  const { added, player, known, withoutRoom, failed, failures } = report;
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
      <ul class="import-failures small">
        {failures.map(({ number, reason }) => (
          <li key={number}>
            <strong>{words.failure(number)}</strong> {reason}
          </li>
        ))}
        {failed > failures.length && <li>{words.untold(failed - failures.length)}</li>}
      </ul>
      <button ref={useFocus<HTMLButtonElement>()} type="button" class="button primary" onClick={onClose}>
        {words.done}
      </button>
    </>
  );
}
