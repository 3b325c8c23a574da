import type { OwnGame } from "../generated";
import { rich } from "../i18n";
import { Button } from "../ui/button";
import { PlayerName } from "./player-name";
import { describeTerms, opponentIn } from "./summary";

/** A player's unfinished games, each with a way back to it. */
export function GamesInPlay({ games, action }: { games: OwnGame[]; action: string }) {
  return (
    <ul class="list">
      {games.map((game) => (
        <li key={game.info.id}>
          <div class="grow">
            {rich("play-versus", { player: <PlayerName player={opponentIn(game)} /> })}
            <p class="muted small">{describeTerms(game.info)}</p>
          </div>
          <Button kind="primary small" label={action} href={`/game/${game.info.id}`} />
        </li>
      ))}
    </ul>
  );
}
