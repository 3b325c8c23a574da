import { WifiOff } from "lucide-preact";
import { useStore } from "../lib/store";
import { ChallengeButtons } from "../play/challenge-buttons";
import { PlayerName } from "../play/player-name";
import { describeSetup } from "../play/summary";
import { common } from "../words/common";
import { words } from "../words/shell";
import { address } from "./router";
import { useMe } from "./session";
import { challenges, ownGames, siteLost } from "./site";

/** What must be seen on any page: a challenge, or a lost connection. */
export function Notices() {
  const me = useMe();
  const { pathname } = useStore(address);
  // A challenge waits until the game on the screen is over, rather than cover its board.
  const playing = useStore(ownGames).some(({ info }) => pathname === `/game/${info.id}`);
  const received = useStore(challenges).filter(
    ({ id, from }) => !playing && from.name !== me?.name && pathname !== `/invite/${id}`,
  );
  // A game has a line of its own and reports on that.
  const lost = useStore(siteLost) && !pathname.startsWith("/game/");
  return (
    <aside class="notices" aria-label={words.notices} aria-live="polite">
      {lost && (
        <p class="notice warning row">
          <WifiOff />
          {common.reconnecting}
        </p>
      )}
      {received.map((challenge) => (
        <div key={challenge.id} class="card stack tight">
          <p>
            <PlayerName player={challenge.from} /> {words.challengesYou}
          </p>
          <p class="muted small">{describeSetup(challenge.setup, challenge.speed, "other")}</p>
          <ChallengeButtons challenge={challenge} />
        </div>
      ))}
    </aside>
  );
}
