import { useState } from "preact/hooks";
import { api, type ClassList } from "../../generated";
import { t } from "../../i18n";
import { useEvent, useTask } from "../../lib/hooks";
import { readForUpload } from "../../lib/http";
import { Button } from "../../ui/button";
import { EncodingChoice } from "../../ui/encoding-choice";
import { Form } from "../../ui/form";
import { Problem } from "../../ui/states";
import { TextOrFile } from "../../ui/text-or-file";
import { keepCards } from "../cards/kept";
import { Checklist } from "./checklist";

interface Reading {
  source: Blob;
  encoding?: string;
  list: ClassList;
}

/** Takes a list, shows how it was read, and only then makes the accounts. */
export function AddPupils({ id, onAdded }: { id: string; onAdded(): void }) {
  const [reading, setReading] = useState<Reading>();
  const [ticks, setTicks] = useState<boolean[]>([]);
  const task = useTask();
  const read = (given: Blob, encoding?: string) =>
    task.run(async () => {
      const source = await readForUpload(given);
      const list = await api.classes.readList(id, { encoding }, source);
      setReading({ source, encoding, list });
      setTicks(list.pupils.map(({ isKnown }) => !isKnown));
    });
  useEvent("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  useEvent("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void read(file);
  });
  const all = reading?.list.pupils.map(({ name }) => name) ?? [];
  const names = all.filter((_, place) => ticks[place]);
  async function add() {
    keepCards(id, await api.classes.addPupils(id, { names }));
    onAdded();
  }
  return (
    <>
      {/* Hidden and not removed, so that the text is still there to be mended. */}
      <div hidden={reading !== undefined}>
        <TextOrFile
          label={t("class-list")}
          placeholder={t("class-list-example")}
          action={t("class-read-list")}
          accept=".csv,.tsv,.txt,text/*"
          busy={task.busy}
          onGiven={read}
        />
      </div>
      <Problem message={task.error} />
      {reading?.list.sample && (
        <EncodingChoice
          sample={reading.list.sample}
          encoding={reading.encoding}
          busy={task.busy}
          onChange={(encoding) => read(reading.source, encoding)}
        />
      )}
      {reading && (
        <>
          <ul class="stack tight class-remarks">
            {reading.list.remarks.map(({ line, text, isFault }) => (
              <li key={line} class={`notice small ${isFault ? "bad" : ""}`}>
                {t(isFault ? "class-line-left-out" : "class-line-remark", { line, text })}
              </li>
            ))}
          </ul>
          {all.length > 0 && (
            <Checklist label={t("class-names-read")} names={all} ticks={ticks} onChange={setTicks} />
          )}
          {names.length > 0 && <Form action={t("class-add-these", { count: names.length })} onSubmit={add} />}
          <Button label={t("class-change-list")} onClick={() => setReading(undefined)} />
        </>
      )}
    </>
  );
}
