import { opposite } from "../board/placement";
import type { OwnGame } from "../generated";
import { words } from "../words/play";
import { PlayerName } from "./player-name";
import { describeTerms } from "./summary";

/** A player's unfinished games, each with a way back to it. */
export function GamesInPlay({ games, action }: { games: OwnGame[]; action: string }) {
  return (
    <ul class="list">
      {games.map(({ info, you }) => (
        <li key={info.id}>
          <div class="grow">
            {words.versus} <PlayerName player={info.players[opposite(you)]} />
            <p class="muted small">{describeTerms(info)}</p>
          </div>
          <a class="button primary small" href={`/game/${info.id}`}>
            {action}
          </a>
        </li>
      ))}
    </ul>
  );
}
