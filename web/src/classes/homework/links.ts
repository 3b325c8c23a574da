import { withQuery } from "../../lib/http";

/** The teacher's table of one piece of homework, or with `task` the page on which its positions are solved. */
export function homeworkLink(classId: string, homework: string, task?: number): string {
  return `/classes/${classId}/homework/${homework}${task === undefined ? "" : `/${task}`}`;
}

/** `of` names a piece of homework, or a kind of mistake. */
export function worksheetLink(classId: string, of: object): string {
  return withQuery(`/classes/${classId}/homework/sheet`, of);
}
