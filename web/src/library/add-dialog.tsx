import { useId, useState } from "preact/hooks";
import type { LibraryOverview } from "../generated";
import { t } from "../i18n";
import { useTask } from "../lib/hooks";
import { Button } from "../ui/button";
import { Field, Switch } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { EncodingSelect } from "../ui/encoding-choice";
import { Problem } from "../ui/states";
import { TextOrFile } from "../ui/text-or-file";
import { upload } from "./uploads";

const ENDINGS = /(\.(pgn|txt|gz|zst))+$/i;
const LONGEST_NAME = 100;

interface AddProps {
  overview: LibraryOverview;
  /** What was dropped or pasted on the page. */
  source?: Blob;
  onBegun(): void;
  onClose(): void;
}

export function AddDialog({ overview, source, onBegun, onClose }: AddProps) {
  const [name, setName] = useState("");
  const [reference, setReference] = useState(false);
  const [encoding, setEncoding] = useState("");
  const [task, list] = [useTask(), useId()];
  async function add(given: Blob) {
    const file = nameOf(given);
    // A collection for each file lets each site's export have its own name for the user.
    const collection =
      name.trim() || [...(file.replace(ENDINGS, "") || file)].slice(0, LONGEST_NAME).join("");
    await upload(given, {
      collection,
      reference,
      file,
      encoding: (given instanceof File && encoding) || undefined,
    });
    onBegun();
    onClose();
  }
  const onGiven = (given: Blob) => task.run(() => add(given));
  return (
    <Dialog title={t("library-add")} onClose={onClose}>
      <Field
        label={t("library-collection")}
        hint={t("library-collection-hint")}
        list={list}
        value={name}
        onInput={setName}
      />
      <datalist id={list}>
        {overview.collections.map(
          (it) => it.reference === reference && <option key={it.id} value={it.name} />,
        )}
      </datalist>
      {overview.mayAddReference && (
        <Switch
          label={t("library-for-all")}
          hint={t("library-for-all-hint")}
          checked={reference}
          onChange={setReference}
        />
      )}
      <EncodingSelect value={encoding} onChange={setEncoding} />
      {source ? (
        <Button
          kind="primary"
          label={t("library-add-file", { file: nameOf(source) })}
          onClick={() => onGiven(source)}
        />
      ) : (
        <TextOrFile
          label={t("library-paste")}
          placeholder={t("library-paste")}
          action={t("library-add-pasted")}
          accept=".pgn,.txt,.gz,.zst"
          busy={task.busy}
          onGiven={onGiven}
        />
      )}
      <Problem message={task.error} />
    </Dialog>
  );
}

function nameOf(source: Blob): string {
  return source instanceof File ? source.name : t("library-pasted");
}
