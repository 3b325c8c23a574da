import "./account.css";
import { api, type Belongings } from "../generated";
import { useLoad, useTask } from "../lib/hooks";
import { Dialog } from "../ui/dialog";
import { Form } from "../ui/form";
import { Await, Problem } from "../ui/states";
import { words } from "../words/account";
import { signOut } from "./sign-out";

interface TakeAlongProps {
  name: string;
  belongings: Belongings;
  onAnswer(takeAlong: boolean): Promise<unknown>;
  onClose(): void;
}

export function TakeAlongDialog({ name, belongings, onAnswer, onClose }: TakeAlongProps) {
  const task = useTask();
  const { title, intro, question, take, leave } = words.takeAlong;
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{intro}</p>
      <BelongingsList belongings={belongings} />
      <p>{question(name)}</p>
      <Problem message={task.error} />
      <div class="row" aria-busy={task.busy}>
        <button type="button" class="button primary grow" onClick={() => task.run(() => onAnswer(true))}>
          {take}
        </button>
        <button type="button" class="button" onClick={() => task.run(() => onAnswer(false))}>
          {leave}
        </button>
      </div>
    </Dialog>
  );
}

/** A guest cannot come back, and so is told first what goes. */
export function GuestSignOutDialog({ onClose }: { onClose(): void }) {
  const loaded = useLoad(api.me.belongings);
  const { title, loses, nothing, resigns, keep, action } = words.guestSignOut;
  return (
    <Dialog title={title} onClose={onClose}>
      <Await loaded={loaded}>
        {(belongings) => (
          <Form action={action} tone="destructive" onSubmit={() => signOut()}>
            {Object.values(belongings).some(Boolean) ? (
              <>
                <p>{loses}</p>
                <BelongingsList belongings={belongings} />
                {belongings.runningGames > 0 && <p>{resigns}</p>}
                <p class="muted small">{keep}</p>
              </>
            ) : (
              <p>{nothing}</p>
            )}
          </Form>
        )}
      </Await>
    </Dialog>
  );
}

function BelongingsList({ belongings }: { belongings: Belongings }) {
  const kinds = Object.keys(words.belongings) as (keyof Belongings)[];
  return (
    <ul class="belongings">
      {kinds
        .filter((kind) => belongings[kind] > 0)
        .map((kind) => (
          <li key={kind}>{words.belongings[kind](belongings[kind])}</li>
        ))}
    </ul>
  );
}
