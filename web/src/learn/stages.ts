/** A stage's demonstration, or its exercise with this number. */
export function stageLink(id: string, exercise?: number): string {
  return exercise ? `/learn/${id}?exercise=${exercise}` : `/learn/${id}`;
}
