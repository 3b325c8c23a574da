import { START_FEN } from "../../board/placement";
import type { PracticeBoard } from "../../generated";
import { http } from "../../lib/http";

/** Where the first release kept the practice board in the browser. */
export const RELEASED = "practice.1";

/** As much of it as tells whether it is empty. The server reads the rest. */
export interface ReleasedWork {
  study: { nodes: { comment: string; position: { fen: string } }[] };
}

export async function uploadReleased(saved?: ReleasedWork): Promise<PracticeBoard | undefined> {
  const hasWork = saved?.study.nodes.some(
    (node, index) => index > 0 || node.comment || node.position.fen !== START_FEN,
  );
  return hasWork ? http.post<PracticeBoard>("/app/practice/released", saved) : undefined;
}
