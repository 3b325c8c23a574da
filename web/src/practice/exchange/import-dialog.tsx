import { useEffect, useState } from "preact/hooks";
import { useTask } from "../../lib/hooks";
import { readText } from "../../lib/read-file";
import { Dialog } from "../../ui/dialog";
import { Problem } from "../../ui/states";
import { TextOrFile } from "../../ui/text-or-file";
import { words as all } from "../../words/practice";
import { GameList } from "./game-list";
import { type Listing, openText } from "./open";

const words = all.importing;

/** `source` is a file or a text that was dropped or pasted on the page. */
export function ImportDialog({ source, onClose }: { source?: Blob; onClose(): void }) {
  const [choice, setChoice] = useState<{ text: string; listing: Listing }>();
  const task = useTask();

  async function open(text: string, game?: number) {
    const listing = await openText(text, game);
    if (listing) setChoice({ text, listing });
    else onClose();
  }

  const openFile = (file?: Blob) => file && void task.run(async () => open(await readText(file)));
  useEffect(() => openFile(source), [source]);

  return (
    <Dialog title={words.title} onClose={onClose}>
      {choice ? (
        <GameList
          key={choice.text}
          listing={choice.listing}
          onChoose={(game) => task.run(() => open(choice.text, game))}
        />
      ) : (
        <TextOrFile words={words} accept=".pgn,.fen,.txt" busy={task.busy} onGiven={openFile} />
      )}
      <Problem message={task.error} />
    </Dialog>
  );
}
