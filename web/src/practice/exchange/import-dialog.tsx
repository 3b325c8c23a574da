import { FolderOpen } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useTask } from "../../lib/hooks";
import { readText } from "../../lib/read-file";
import { Dialog } from "../../ui/dialog";
import { Problem } from "../../ui/states";
import { words as all } from "../../words/practice";
import { GameList } from "./game-list";
import { type Listing, openText } from "./open";

const words = all.importing;

/** `source` is a file or a text that was dropped or pasted on the page. */
export function ImportDialog({ source, onClose }: { source?: Blob; onClose(): void }) {
  const [typed, setTyped] = useState("");
  const [choice, setChoice] = useState<{ text: string; listing: Listing }>();
  const picker = useRef<HTMLInputElement>(null);
  const task = useTask();

  async function open(text: string, game?: number) {
    const listing = await openText(text, game);
    if (listing) setChoice({ text, listing });
    else onClose();
  }

  const openFile = (file?: Blob) => file && void task.run(async () => open(await readText(file)));
  useEffect(() => openFile(source), [source]);

  function submit(event: Event) {
    event.preventDefault();
    openFile(new Blob([typed]));
  }

  return (
    <Dialog title={words.title} onClose={onClose}>
      {choice ? (
        <GameList
          key={choice.text}
          listing={choice.listing}
          onChoose={(game) => task.run(() => open(choice.text, game))}
        />
      ) : (
        <form class="stack" onSubmit={submit}>
          <textarea
            class="input notation"
            rows={8}
            required
            spellcheck={false}
            aria-label={words.text}
            placeholder={words.placeholder}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <div class="field-pair">
            <button type="button" class="button" onClick={() => picker.current?.click()}>
              <FolderOpen />
              {words.file}
            </button>
            <button type="submit" class="button primary" aria-busy={task.busy}>
              {words.open}
            </button>
          </div>
          <input
            ref={picker}
            type="file"
            hidden
            accept=".pgn,.fen,.txt"
            onChange={(event) => openFile(event.currentTarget.files?.[0])}
          />
        </form>
      )}
      <Problem message={task.error} />
    </Dialog>
  );
}
