const STEPS = [10, 20, 50, 100, 200, 500, 1000];
const MOST_GAPS = 4;

/** Round ratings for a chart's grid, lowest first, with room above and below every value. */
export function gridLines(ratings: number[]): number[] {
  const [least, most] = [Math.min(...ratings) - 1, Math.max(...ratings) + 1];
  const gaps = (step: number) => Math.ceil(most / step) - Math.floor(least / step);
  const step = STEPS.find((size) => gaps(size) <= MOST_GAPS) ?? 1000;
  return Array.from({ length: gaps(step) + 1 }, (_, index) => (Math.floor(least / step) + index) * step);
}
