import { Flag, Handshake, Lightbulb, type LucideIcon, Swords, Undo2, X } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Action, GameView } from "../generated";
import { t } from "../i18n";
import { hasComputer } from "../play/summary";
import { Button } from "../ui/button";

interface ActionsProps {
  game: GameView;
  act(action: Action): void;
  onHint?(): void;
}

/** The buttons of a game in play. They keep their places, and are dimmed while the server would refuse them. */
export function Actions({ game: { info, state }, act, onHint }: ActionsProps) {
  const [resigning, setResigning] = useState(false);
  const when = (action: Action, onClick = () => act(action)) =>
    state.can.includes(action) ? onClick : undefined;

  if (resigning) {
    return (
      <fieldset class="game-actions confirming" aria-label={t("game-confirm-resign")}>
        <Button kind="destructive" label={t("game-really-resign")} onClick={() => act("resign")} />
        <Button label={t("game-keep-playing")} onClick={() => setResigning(false)} focused />
      </fieldset>
    );
  }
  return (
    <div class="game-actions">
      {state.can.includes("berserk") ? (
        <ActionButton icon={Swords} label={t("event-berserk")} onClick={when("berserk")} />
      ) : (
        <ActionButton icon={Undo2} label={t("game-takeback")} onClick={when("offerTakeback")} />
      )}
      {hasComputer(info) && !info.setByTeacher && (
        <ActionButton icon={Lightbulb} label={t("game-hint")} onClick={state.canHint ? onHint : undefined} />
      )}
      <ActionButton icon={Handshake} label={t("game-draw")} onClick={when("offerDraw")} />
      {state.can.includes("abort") ? (
        <ActionButton icon={X} label={t("game-abort")} onClick={when("abort")} />
      ) : (
        <ActionButton
          icon={Flag}
          label={t("game-resign")}
          onClick={when("resign", () => setResigning(true))}
        />
      )}
    </div>
  );
}

function ActionButton(props: { icon: LucideIcon; label: string; onClick?(): void }) {
  return <Button kind="quiet" disabled={!props.onClick} {...props} />;
}
