import { LibraryBig } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, type ListedStudy } from "../../generated";
import { t } from "../../i18n";
import { useLoad } from "../../lib/hooks";
import { fetchFile } from "../../lib/http";
import { chapterName } from "../../practice/study/room";
import { Button } from "../../ui/button";
import { labels, Select } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { Form } from "../../ui/form";
import { Await, Empty } from "../../ui/states";
import { fileTask, type TaskDialogProps } from "./task-dialogs";

/** One chapter of a study as "find the move", or all of them. */
export function StudyDialog(props: TaskDialogProps) {
  return (
    <Dialog title={t("task-add-study")} onClose={props.onClose}>
      <Await loaded={useLoad(() => api.studies.list())}>
        {(studies) =>
          studies.length > 0 ? (
            <ChapterForm studies={studies} {...props} />
          ) : (
            <Empty icon={LibraryBig} message={t("task-no-study")}>
              <Button label={t("task-to-studies")} href="/studies" />
            </Empty>
          )
        }
      </Await>
    </Dialog>
  );
}

function ChapterForm({ studies, classId, onAdd, onClose }: TaskDialogProps & { studies: ListedStudy[] }) {
  const names = Object.fromEntries(studies.map(({ about }) => [about.id, about.name]));
  const [id, setId] = useState(studies[0]?.about.id ?? "");
  const [chapter, setChapter] = useState("");
  const study = useLoad(() => api.studies.view(id), id).value;
  const chapters =
    study?.about.id === id
      ? labels(
          study.chapters.map((it) => it.id),
          (it) => chapterName(study, it),
        )
      : {};
  function choose(chosen: string) {
    setId(chosen);
    setChapter("");
  }
  async function add() {
    const read = await api.homework.read(classId, await fetchFile(api.studies.pgn(id, { chapter })));
    onAdd(fileTask(chapters[chapter] ?? names[id] ?? "", read), read.faults);
    onClose();
  }
  return (
    <Form action={t("task-add")} onSubmit={add}>
      <Select label={t("task-study")} options={names} value={id} onChange={choose} />
      <Select
        label={t("study-chapter")}
        options={{ "": t("task-all-chapters"), ...chapters }}
        value={chapter}
        onChange={setChapter}
      />
      <p class="muted">{t("task-study-hint")}</p>
    </Form>
  );
}
