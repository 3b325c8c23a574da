import { WifiOff, X } from "lucide-preact";
import type { Challenge, OwnGame } from "../generated";
import { rich, t } from "../i18n";
import { useStore } from "../lib/store";
import { ChallengeButtons } from "../play/challenge-buttons";
import { PlayerName } from "../play/player-name";
import { describeDecline, describeSetup, opponentIn } from "../play/summary";
import { Button, IconButton } from "../ui/button";
import { realName } from "./real-names";
import { address } from "./router";
import { challenges, declinedChallenges, isAtBoard, isOwn, ownGames, siteLost, unseenGames } from "./site";

/** What must be seen on any page: a lost connection, and one card at a time about games and challenges. */
export function Notices() {
  const { pathname } = useStore(address);
  useStore(ownGames);
  const [game] = useStore(unseenGames);
  const [declined] = useStore(declinedChallenges);
  // The oldest stays in front, so that a newcomer never slips under a finger.
  const [challenge, ...later] = useStore(challenges)
    .filter((open) => !isOwn(open) && pathname !== `/invite/${open.id}`)
    .sort((a, b) => a.createdAt - b.createdAt);
  const card =
    (game && <GameCard game={game} />) ??
    (challenge && <ChallengeCard key={challenge.id} challenge={challenge} more={later.length} />) ??
    (declined && <DeclineCard challenge={declined} />);
  // A game has a line of its own and reports on that.
  const lost = useStore(siteLost) && !pathname.startsWith("/game/");
  return (
    <aside class="notices" aria-label={t("shell-notices")} aria-live="polite">
      {lost && (
        <p class="notice warning row">
          <WifiOff />
          {t("reconnecting")}
        </p>
      )}
      {/* A card waits until the game on the screen is over, rather than cover its board. */}
      {!isAtBoard() && card}
    </aside>
  );
}

function GameCard({ game }: { game: OwnGame }) {
  const dismiss = () => unseenGames.set(unseenGames.get().filter((other) => other !== game));
  return (
    <div class="card stack tight">
      <Dismissable
        text={t("shell-game-begun", { name: realName(opponentIn(game).name) })}
        onDismiss={dismiss}
      />
      <Button kind="primary" label={t("shell-go-to-game")} href={`/game/${game.info.id}`} />
    </div>
  );
}

function ChallengeCard({ challenge, more }: { challenge: Challenge; more: number }) {
  return (
    <div class="card stack tight">
      <p>{rich("shell-challenges-you", { player: <PlayerName player={challenge.from} /> })}</p>
      <p class="muted small">{describeSetup(challenge.setup, challenge.speed, "other")}</p>
      <ChallengeButtons challenge={challenge} />
      {more > 0 && (
        <a class="small" href="/online">
          {t("shell-more-challenges", { more })}
        </a>
      )}
    </div>
  );
}

function DeclineCard({ challenge }: { challenge: Challenge }) {
  const dismiss = () => declinedChallenges.set(declinedChallenges.get().slice(1));
  return (
    <div class="card">
      <Dismissable text={describeDecline(challenge)} onDismiss={dismiss} />
    </div>
  );
}

function Dismissable({ text, onDismiss }: { text: string; onDismiss(): void }) {
  return (
    <div class="row">
      <p class="grow">{text}</p>
      <IconButton icon={X} label={t("close")} onClick={onDismiss} />
    </div>
  );
}
