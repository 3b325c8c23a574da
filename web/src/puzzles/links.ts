import { withQuery } from "../lib/http";

/** The next puzzle of a theme, or of any; with `id`, that very puzzle. */
export function puzzleLink(theme?: string | null, id?: string): string {
  return withQuery("/puzzles", { theme, id });
}
