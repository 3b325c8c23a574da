import { useState } from "preact/hooks";
import { useMe } from "../app/session";
import type { Action, GameEnd, GameView } from "../generated";
import { rich, t } from "../i18n";
import { RatingChange } from "../play/player-name";
import { hasComputer } from "../play/summary";
import { RepertoireNote } from "../practice/repertoire/note";
import { Button } from "../ui/button";
import { describeEnd } from "./outcome";

interface EndCardProps {
  game: GameView;
  end: GameEnd;
  act(action: Action): void;
}

/** The result, its cause, what it did to the rating, and where to go next. It leaves the last position in view. */
export function EndCard({ game, end, act }: EndCardProps) {
  const { info, you, state } = game;
  const { headline, score, cause } = describeEnd(end, you);
  const ownClass = useMe()?.class;
  const rating = you && end.ratingAfter?.[you];
  const change = you && end.ratingChange?.[you];
  return (
    <section class="end-card" aria-label={t("game-result")}>
      <div>
        <h2>
          {headline} <bdi class="muted">{score}</bdi>
        </h2>
        <p class="muted">{cause}</p>
        {typeof change === "number" && (
          <p>
            {rich("game-your-rating", {
              rating: String(rating ?? ""),
              change: <RatingChange change={change} />,
            })}
          </p>
        )}
      </div>
      <RepertoireNote game={game} color={you} />
      <div class="end-buttons">
        {state.can.includes("offerRematch") && (
          <Button kind="primary" label={t("game-rematch")} onClick={() => act("offerRematch")} />
        )}
        {state.rematch && (
          <Button kind="primary" label={t("game-to-rematch")} href={`/game/${state.rematch}`} />
        )}
        {info.tournament ? (
          <Button kind="primary" label={t("event-back")} href={`/tournaments/${info.tournament}`} />
        ) : info.setByTeacher && ownClass ? (
          <Button kind="primary" label={t("lesson-to-class")} href={`/classes/${ownClass}`} />
        ) : (
          <Button label={t("game-new-game")} href={hasComputer(info) ? "/computer" : "/online"} />
        )}
        {game.moves.length > 0 && (
          <>
            <Button label={t("game-review")} href={`/game/${info.id}/review`} />
            <Button label={t("game-analyse")} href={`/practice?game=${info.id}`} />
          </>
        )}
      </div>
    </section>
  );
}

/** The result over the board for a moment, when the game ends before the user's eyes. */
export function EndBanner({ game: { state, you } }: { game: GameView }) {
  const [endedBefore] = useState(state.end !== null);
  if (!state.end || endedBefore) return null;
  const { headline, cause } = describeEnd(state.end, you);
  return (
    <div class="end-banner" aria-hidden="true">
      <b>{headline}</b>
      {cause}
    </div>
  );
}
