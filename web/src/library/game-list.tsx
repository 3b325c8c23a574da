import { writeResult } from "../i18n/notation";
import "./game-list.css";
import { realName } from "../app/real-names";
import type { Color, LibraryGame } from "../generated";
import { rich, t } from "../i18n";
import { dotted, formatDay } from "../i18n/format";
import { withQuery } from "../lib/http";

interface GameListProps {
  games: LibraryGame[];
  /** The side from which to show the one that is opened. */
  color?: Color;
  /** Also names each game's opening and length. */
  full?: boolean;
}

/** Each game opens on the practice board, at the position that was asked for. */
export function GameList({ games, color, full }: GameListProps) {
  return (
    <ul class="library-games">
      {games.map(({ id, ply, result, date, event, opening, moves, ...game }) => {
        const player = (side: Color) => (
          <>
            <bdi>{id.startsWith("game-") ? realName(game.names[side]) : game.names[side]}</bdi>
            {game.ratings[side] && <span class="muted small"> {game.ratings[side]}</span>}
          </>
        );
        return (
          <li key={id}>
            <a class="flat bar" href={withQuery("/practice", { library: id, ply: ply || null, color })}>
              <div class="grow">
                <p>{rich("players", { white: player("white"), black: player("black") })}</p>
                <p class="muted small one-line">{dotted(formatDay(date), event)}</p>
                {full && (
                  <p class="muted small one-line">
                    {dotted(t("count-moves", { count: moves }), opening && `${opening.eco} ${opening.name}`)}
                  </p>
                )}
              </div>
              <b dir="ltr">{writeResult(result)}</b>
            </a>
          </li>
        );
      })}
    </ul>
  );
}
