import { useEffect, useState } from "preact/hooks";
import type { ImportQuery } from "../../generated";
import { t } from "../../i18n";
import { useTask } from "../../lib/hooks";
import { useStore } from "../../lib/store";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { EncodingChoice } from "../../ui/encoding-choice";
import { Problem } from "../../ui/states";
import { TextOrFile } from "../../ui/text-or-file";
import { arrival, openFile, rereadAs } from "../boards/open";
import { GameList, type Listing } from "./game-list";

interface Listed {
  file: Blob;
  encoding?: string;
  sample: string | null;
  listing: Listing;
}

/** `source` is a file or a text that was dropped or pasted on the page. */
export function ImportDialog({ source, onClose }: { source?: Blob; onClose(): void }) {
  const [listed, setListed] = useState<Listed>();
  const task = useTask();

  const open = (file: Blob, query: ImportQuery = {}) =>
    void task.run(async () => {
      const { outcome, sample } = await openFile(file, query);
      if ("listed" in outcome) setListed({ file, encoding: query.encoding, sample, listing: outcome.listed });
      else onClose();
    });
  useEffect(() => source && open(source), [source]);

  return (
    <Dialog title={t("practice-import-title")} onClose={onClose}>
      {listed?.sample && (
        <EncodingChoice
          {...listed}
          sample={listed.sample}
          busy={task.busy}
          onChange={(encoding) => open(listed.file, { encoding })}
        />
      )}
      {listed ? (
        <GameList
          listing={listed.listing}
          onChoose={(game) => open(listed.file, { game, encoding: listed.encoding })}
        />
      ) : (
        <PgnOrFen action={t("practice-import-submit")} busy={task.busy} onGiven={open} />
      )}
      <Problem message={task.error} />
    </Dialog>
  );
}

export function PgnOrFen(props: { action: string; busy: boolean; onGiven(source: Blob): void }) {
  return (
    <TextOrFile
      label={t("practice-import-text")}
      placeholder={t("practice-import-placeholder")}
      accept=".pgn,.fen,.txt,.gz,.zst"
      {...props}
    />
  );
}

/** Reads the file that has just been opened in another encoding. */
export function EncodingDialog({ onClose }: { onClose(): void }) {
  const guessed = useStore(arrival)?.guessed;
  const task = useTask();
  return (
    <Dialog title={t("file-encoding")} onClose={onClose}>
      {guessed && (
        <EncodingChoice
          sample={guessed.sample}
          busy={task.busy}
          encoding={guessed.query.encoding}
          onChange={(encoding) => task.run(() => rereadAs(encoding))}
        />
      )}
      <Problem message={task.error} />
      <Button kind="primary" label={t("done")} onClick={onClose} />
    </Dialog>
  );
}
