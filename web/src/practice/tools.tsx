import {
  Bot,
  Download,
  FilePlus2,
  FolderOpen,
  type LucideIcon,
  PencilRuler,
  Timer,
  Upload,
} from "lucide-preact";
import { t } from "../i18n";
import { openNew } from "./boards/open";
import { positionLink } from "./links";
import { nodeAt } from "./tree/study";
import type { Work } from "./work";

export type DialogName = "boards" | "import" | "encoding" | "export" | "clocks" | "comment";

export function Tools({ now, over, onOpen }: { now: Work; over: boolean; onOpen(dialog: DialogName): void }) {
  const { fen, turn } = nodeAt(now.study, now.at).position;
  const { variant } = now.study;
  const opener = (dialog: DialogName, Icon: LucideIcon, label: string) => (
    <button type="button" onClick={() => onOpen(dialog)}>
      <Icon />
      {label}
    </button>
  );
  return (
    <fieldset class="practice-tools" aria-label={t("practice-tools-label")}>
      <button type="button" onClick={openNew}>
        <FilePlus2 />
        {t("practice-tools-fresh")}
      </button>
      {opener("boards", FolderOpen, t("practice-tools-boards"))}
      {opener("import", Upload, t("practice-tools-open"))}
      {opener("export", Download, t("practice-tools-save"))}
      <a href={positionLink("/practice/editor", fen, variant)}>
        <PencilRuler />
        {t("practice-tools-edit")}
      </a>
      {opener("clocks", Timer, t("practice-tools-clocks"))}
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
