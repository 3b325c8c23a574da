import type { StageSummary } from "../generated";

/** For each stage, the best stars of each exercise; 0 or nothing where it is unsolved. */
export type Scores = Record<string, number[] | undefined>;

export const MOST_STARS = 3;

export function oneScore(stage: string, index: number, stars: number): Scores {
  return { [stage]: [...Array<number>(index).fill(0), stars] };
}

/** The best of both, so that no order of answers can lose a star. */
export function merge(one: Scores, other: Scores): Scores {
  const best = (stage: string) => {
    const [a = [], b = []] = [one[stage], other[stage]];
    return Array.from({ length: Math.max(a.length, b.length) }, (_, at) => Math.max(a[at] ?? 0, b[at] ?? 0));
  };
  return Object.fromEntries(Object.keys({ ...one, ...other }).map((stage) => [stage, best(stage)]));
}

export interface Standing {
  /** One number for each exercise of the stage. */
  stars: number[];
  earned: number;
  solved: number;
  /** The number, from 1, of the first unsolved exercise. */
  open?: number;
}

export function standing(scores: Scores, stage: Pick<StageSummary, "id" | "exercises">): Standing {
  const stars = Array.from({ length: stage.exercises }, (_, index) => scores[stage.id]?.[index] ?? 0);
  return {
    stars,
    earned: stars.reduce((sum, each) => sum + each, 0),
    solved: stars.filter(Boolean).length,
    open: stars.indexOf(0) + 1 || undefined,
  };
}
