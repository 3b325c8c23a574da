import "./account.css";
import { api, type Belongings } from "../generated";
import { t } from "../i18n";
import { useLoad, useTask } from "../lib/hooks";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Form } from "../ui/form";
import { Await, Problem } from "../ui/states";
import { signOut } from "./sign-out";

interface TakeAlongProps {
  /** None for a pupil's card. */
  name?: string;
  belongings: Belongings;
  onAnswer(takeAlong: boolean): Promise<unknown>;
  onClose(): void;
}

export function TakeAlongDialog({ name, belongings, onAnswer, onClose }: TakeAlongProps) {
  const task = useTask();
  return (
    <Dialog title={t("take-along-title")} onClose={onClose}>
      <p>{t("take-along-intro")}</p>
      <BelongingsList belongings={belongings} />
      <p>{name ? t("take-along-question", { name }) : t("take-along-question-card")}</p>
      <Problem message={task.error} />
      <div class="row" aria-busy={task.busy}>
        <Button
          kind="primary grow"
          label={t("take-along-take")}
          onClick={() => task.run(() => onAnswer(true))}
        />
        <Button label={t("take-along-leave")} onClick={() => task.run(() => onAnswer(false))} />
      </div>
    </Dialog>
  );
}

/** A guest cannot come back, and so is told first what goes. */
export function GuestSignOutDialog({ onClose }: { onClose(): void }) {
  const loaded = useLoad(api.me.belongings);
  return (
    <Dialog title={t("guest-sign-out-title")} onClose={onClose}>
      <Await loaded={loaded}>
        {(belongings) => (
          <Form action={t("guest-sign-out-action")} tone="destructive" onSubmit={() => signOut()}>
            {Object.values(belongings).some(Boolean) ? (
              <>
                <p>{t("guest-sign-out-loses")}</p>
                <BelongingsList belongings={belongings} />
                {belongings.runningGames > 0 && <p>{t("guest-sign-out-resigns")}</p>}
                <p class="muted small">{t("guest-sign-out-keep")}</p>
              </>
            ) : (
              <p>{t("guest-sign-out-nothing")}</p>
            )}
          </Form>
        )}
      </Await>
    </Dialog>
  );
}

const KINDS = ["runningGames", "games", "stars", "puzzles", "reviews", "cards", "studies"] as const;

function BelongingsList({ belongings }: { belongings: Belongings }) {
  return (
    <ul class="belongings">
      {KINDS.filter((kind) => belongings[kind] > 0).map((kind) => (
        <li key={kind}>{t(`belongings-${kind}`, { count: belongings[kind] })}</li>
      ))}
    </ul>
  );
}
