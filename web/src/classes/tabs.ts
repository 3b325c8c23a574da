import type { ComponentType } from "preact";
import type { ClassView } from "../generated";
import { t } from "../i18n";
import { Classmates } from "./classmates";
import { HomeworkTab } from "./homework/homework-tab";
import { MistakesTab } from "./homework/mistakes-tab";
import { LessonTab } from "./lesson/lesson-tab";
import { Pupils } from "./pupils/pupils";
import { ClassSettings } from "./settings";

export interface ClassProps {
  view: ClassView;
  reload(): void;
}

interface Tab {
  name: string;
  label: string;
  for: "teacher" | "pupil" | "all";
  View: ComponentType<ClassProps>;
}

/** The parts of a class's page. Each role starts at its first. */
export const TABS: Tab[] = [
  { name: "pupils", label: t("class-pupils"), for: "teacher", View: Pupils },
  { name: "lesson", label: t("lesson-tab"), for: "teacher", View: LessonTab },
  { name: "homework", label: t("homework-title"), for: "all", View: HomeworkTab },
  { name: "mistakes", label: t("mistakes-tab"), for: "teacher", View: MistakesTab },
  { name: "classmates", label: t("class-classmates"), for: "pupil", View: Classmates },
  { name: "settings", label: t("class-settings"), for: "teacher", View: ClassSettings },
];
