import { START_FEN } from "../../board/placement";
import { api, type PracticeBoard } from "../../generated";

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
  return hasWork ? api.boards.importReleased(new Blob([JSON.stringify(saved)])) : undefined;
}
