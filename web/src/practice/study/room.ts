import type { Presenter, StudyView } from "../../generated";
import { t } from "../../i18n";
import { createStore, useStore } from "../../lib/store";

/** The study that is open, and what goes on in it. */
export interface Room extends StudyView {
  /** The latest that has been heard of, by chapter. */
  revisions: Record<string, number>;
  presenter: Presenter | null;
  /** The user wants the others to see this tab's board. */
  presenting: boolean;
  /** The user has not left the presenter's board. */
  following: boolean;
  lost: boolean;
}

/** Undefined on the practice page. */
export const room = createStore<Room | undefined>(undefined);

export function useRoom(): { here?: Room; mayEdit: boolean } {
  const here = useStore(room);
  return { here, mayEdit: here?.about.right !== "read" };
}

export function changeRoom(change: Partial<Room>): void {
  const here = room.get();
  if (here) room.set({ ...here, ...change });
}

/** Whoever moves on their own is not pulled back. */
export function stopFollowing(): void {
  if (room.get()?.presenter?.isThisTab === false) changeRoom({ following: false });
}

export function chapterName({ chapters }: StudyView, id: string): string {
  const index = chapters.findIndex((chapter) => chapter.id === id);
  return chapters[index]?.name || t("study-chapter-number", { number: index + 1 });
}
