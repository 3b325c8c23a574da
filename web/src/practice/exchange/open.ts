import type { Imported, ImportRequest, Study } from "../../generated";
import { HttpError, http } from "../../lib/http";
import { words } from "../../words/practice";
import { lineFrom, nodeAt } from "../tree/study";
import { sweep } from "../work";

export type Listing = Extract<Imported, { listed: unknown }>["listed"];

/** Puts a FEN or a game on the board, or returns the games to choose from. It throws the reason for a failure. */
export async function openText(text: string, game: number | null = null): Promise<Listing | undefined> {
  const answer = await http.post<Imported>("/app/practice/import", { text, game } satisfies ImportRequest);
  if ("failed" in answer) throw new HttpError(answer.failed, 400);
  if ("listed" in answer) return answer.listed;
  show(answer.opened);
}

function show(study: Study): void {
  const at = lineFrom(study, 0).at(-1) ?? 0;
  sweep({ study, at, clocks: null, orientation: nodeAt(study, 0).position.turn }, words.replaced.opened);
}

/** Opens what a link names: `?game=ID`, `?review=ID`, or `?fen=…` with perhaps `&variant=chess960`. */
export async function openLink(query: URLSearchParams): Promise<void> {
  const [game, review, fen] = [query.get("game"), query.get("review"), query.get("fen")];
  const variant = query.get("variant") === "chess960" ? '[Variant "Chess960"]\n' : "";
  if (game) await openText(await http.text(`/app/games/${encodeURIComponent(game)}/pgn`));
  else if (review) await openText(await http.text(`/app/reviews/${encodeURIComponent(review)}/pgn`));
  else if (fen) await openText(variant ? `${variant}[FEN ${JSON.stringify(fen)}]\n\n*` : fen);
}
