import type { Color, StudyPlace, Variant } from "../generated";
import { withQuery } from "../lib/http";

export function studyLink({ study, chapter, path }: Pick<StudyPlace, "study"> & Partial<StudyPlace>): string {
  // An empty path would be dropped from the query.
  return withQuery(`/study/${study}`, { chapter, path: path === "" ? "start" : path });
}

/** A link that opens a position on another page. */
export function positionLink(
  page: "/practice" | "/practice/editor" | "/computer",
  fen: string,
  variant: Variant,
  color?: Color,
): string {
  return withQuery(page, { fen, variant: variant === "standard" ? null : variant, color });
}
