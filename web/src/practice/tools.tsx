import {
  Bot,
  ClipboardList,
  Download,
  FilePlus2,
  FolderOpen,
  History,
  Lightbulb,
  type LucideIcon,
  PencilRuler,
  Repeat2,
  ScanSearch,
  Timer,
  Upload,
} from "lucide-preact";
import { useMe } from "../app/session";
import { api } from "../generated";
import { t } from "../i18n";
import { withQuery } from "../lib/http";
import { openNew } from "./boards/open";
import { positionLink } from "./links";
import { chapterName, type Room, useRoom } from "./study/room";
import { nodeAt } from "./tree/tree";
import type { Work } from "./work";

export type DialogName =
  "boards" | "import" | "encoding" | "export" | "clocks" | "comment" | "keep" | StudyDialog;
type StudyDialog = "addChapters" | "chapters" | "history" | "holes" | "settings" | "share";

export function Tools({ now, over, onOpen }: { now: Work; over: boolean; onOpen(dialog: DialogName): void }) {
  const { fen, turn } = nodeAt(now.tree, now.at).position;
  const { variant } = now.tree;
  const [{ here, mayEdit }, me] = [useRoom(), useMe()];
  const button = (Icon: LucideIcon, label: string, onClick: () => void) => (
    <button key={label} type="button" onClick={onClick}>
      <Icon />
      {label}
    </button>
  );
  const opener = (dialog: DialogName, Icon: LucideIcon, label: string) =>
    button(Icon, label, () => onOpen(dialog));
  const link = (href: string, Icon: LucideIcon, label: string) => (
    <a key={label} href={href}>
      <Icon />
      {label}
    </a>
  );
  const own = here
    ? [
        here.about.repertoire
          ? [
              link(`/study/${here.about.id}/drill`, Repeat2, t("repertoire-drill")),
              opener("holes", ScanSearch, t("repertoire-holes")),
            ]
          : link(`/study/${here.about.id}/find?chapter=${now.id}`, Lightbulb, t("find-title")),
        me?.teacher && link(homeworkLink(here, now.id), ClipboardList, t("study-homework")),
        mayEdit && opener("history", History, t("study-history")),
        mayEdit && opener("addChapters", Upload, t("practice-tools-open")),
        opener("export", Download, t("practice-tools-save")),
      ]
    : [
        button(FilePlus2, t("practice-tools-fresh"), openNew),
        opener("boards", FolderOpen, t("practice-tools-boards")),
        opener("import", Upload, t("practice-tools-open")),
        opener("export", Download, t("practice-tools-save")),
        link(positionLink("/practice/editor", fen, variant), PencilRuler, t("practice-tools-edit")),
        opener("clocks", Timer, t("practice-tools-clocks")),
      ];
  return (
    <fieldset class="practice-tools" aria-label={t("practice-tools-label")}>
      {own}
      <a
        href={over ? undefined : positionLink("/computer", fen, variant, turn)}
        title={t("practice-tools-computer-hint")}
        aria-disabled={over}
      >
        <Bot />
        {t("practice-tools-computer")}
      </a>
    </fieldset>
  );
}

function homeworkLink(here: Room, chapter: string): string {
  const title = here.chapters.length > 1 ? chapterName(here, chapter) : here.about.name;
  return withQuery("/homework/new", { pgn: api.studies.pgn(here.about.id, { chapter }), title });
}
