import "./note.css";
import { navigate } from "../../app/router";
import {
  api,
  type Color,
  type PlayedMove,
  type PositionView,
  type RepertoireDeparture,
} from "../../generated";
import { rich, t } from "../../i18n";
import { formatList, isolated } from "../../i18n/format";
import { writeMoves } from "../../i18n/notation";
import { useLoad } from "../../lib/hooks";
import { toastFailure } from "../../ui/toasts";
import { studyLink } from "../links";
import { randomId } from "../work";

/** No repertoire goes as far. */
const MOST_PLIES = 300;

interface NoteProps {
  game: { start: PositionView; moves: PlayedMove[] };
  /** The side that the user played, if any. */
  color: Color | null;
}

/** Who left the user's repertoire in a game, and where. Nothing, if they have none for it. */
export function RepertoireNote({ game: { start, moves }, color }: NoteProps) {
  const ucis = moves.slice(0, MOST_PLIES).map(({ uci }) => uci);
  const ask = async () =>
    color && ucis[0] ? api.repertoire.departure({ color, fen: start.fen, moves: ucis }) : null;
  const found = useLoad(ask, `${color} ${ucis.length}`).value;
  if (!found || !color) return null;
  const { about, place, kind, played, uci, expected } = found;
  const words = { move: writeMoves(played), expected: formatList(expected.map(writeMoves).map(isolated)) };
  const sentence = {
    you: rich("repertoire-left-you", words),
    opponent: rich("repertoire-left-opponent", words),
    ended: rich("repertoire-left-ended", words),
    nobody: t("repertoire-left-nobody"),
  }[kind];
  return (
    <div class="repertoire-note">
      <p>{sentence}</p>
      {kind === "opponent" && uci && about.right !== "read" ? (
        <button type="button" onClick={() => prepare(found, uci, color).catch(toastFailure)}>
          {t("repertoire-prepare", { name: about.name })}
        </button>
      ) : (
        <a href={studyLink(place)}>{t("repertoire-open", { name: about.name })}</a>
      )}
    </div>
  );
}

/** Adds the opponent's move, and opens the study after it. */
async function prepare({ place }: RepertoireDeparture, text: string, orientation: Color): Promise<void> {
  const sender = { tab: randomId(), number: 1, revision: 0, unsaved: null, now: Date.now() };
  const { board } = await api.boards.edit(place.chapter, {
    ...sender,
    path: place.path,
    orientation,
    edit: { type: "play", text },
  });
  navigate(studyLink({ ...place, path: board.shown }));
}
