import type { StageView } from "../generated";
import { http } from "../lib/http";

export function loadStage(id: string): Promise<StageView> {
  return http.get<StageView>(`/app/lessons/${encodeURIComponent(id)}`);
}

/** A stage's demonstration, or its exercise with this number. */
export function stageLink(id: string, exercise?: number): string {
  return exercise ? `/learn/${id}?exercise=${exercise}` : `/learn/${id}`;
}
