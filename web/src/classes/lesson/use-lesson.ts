import { api, type ClassLesson } from "../../generated";
import { type Loaded, useTask } from "../../lib/hooks";
import { toastFailure } from "../../ui/toasts";
import { usePolled } from "../use-polled";

const REFRESH_MS = 1000;

/** A class's lesson as it stands, and the ways to change it. */
export interface Lesson extends ClassLesson {
  classId: string;
  /** The `performance.now()` at which its clocks were true. */
  at: number;
  change(request: Promise<ClassLesson>): Promise<void>;
  /** For a button: one request at a time, and a failure is said in passing. */
  act(request: (classId: string) => Promise<ClassLesson>): void;
}

export interface LessonProps {
  lesson: Lesson;
}

const stamp = (lesson: ClassLesson) => ({ ...lesson, at: performance.now() });

export function useLesson(classId: string): Loaded<Lesson> {
  const polled = usePolled(() => api.lesson.view(classId).then(stamp), REFRESH_MS, classId);
  const task = useTask();
  const change: Lesson["change"] = (request) => polled.change(request.then(stamp));
  const act: Lesson["act"] = (request) => void task.run(() => change(request(classId)).catch(toastFailure));
  return { ...polled, value: polled.value && { ...polled.value, classId, change, act } };
}
