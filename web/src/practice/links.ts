import type { Color, Variant } from "../generated";
import { withQuery } from "../lib/http";

/** A link that opens a position on another page. */
export function positionLink(
  page: "/practice" | "/practice/editor" | "/computer",
  fen: string,
  variant: Variant,
  color?: Color,
): string {
  return withQuery(page, { fen, variant: variant === "standard" ? null : variant, color });
}
