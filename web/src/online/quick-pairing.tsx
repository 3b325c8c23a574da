import { useMe } from "../app/session";
import { lobby } from "../app/site";
import type { Speed } from "../generated";
import { useTask } from "../lib/hooks";
import { createSavedStore, useStore } from "../lib/store";
import { RatedField, STANDARD_SETUP } from "../play/setup-fields";
import { Section } from "../ui/page";
import { Problem } from "../ui/states";
import { words } from "../words/online";
import { words as terms } from "../words/play";
import { cancelSeek, ownSeek, postSeek } from "./seeks";

const POOLS: [clock: string, speed: Speed][] = [
  ["1+0", "bullet"],
  ["2+1", "bullet"],
  ["3+0", "blitz"],
  ["3+2", "blitz"],
  ["5+3", "blitz"],
  ["10+0", "rapid"],
  ["10+5", "rapid"],
  ["15+10", "rapid"],
  ["30+0", "classical"],
];

const wish = createSavedStore("quick-pairing", { rated: false });

export function QuickPairing() {
  useStore(lobby);
  const me = useMe();
  const rated = useStore(wish).rated && me?.guest === false;
  const task = useTask();
  const seek = ownSeek();
  return (
    <Section title={words.quick} intro={words.quickText}>
      <div class="pools">
        {POOLS.map(([clock, speed]) => {
          const waiting = seek?.setup.clock === clock;
          const toggle = () => (waiting ? cancelSeek(seek) : postSeek({ ...STANDARD_SETUP, clock, rated }));
          return (
            <button key={clock} type="button" aria-pressed={waiting} onClick={() => task.run(toggle)}>
              <b>{clock}</b>
              <span>
                {waiting && <span class="spinner" />}
                {waiting ? words.searching : terms.speeds[speed]}
              </span>
            </button>
          );
        })}
      </div>
      <RatedField
        setup={{ ...STANDARD_SETUP, rated }}
        onChange={(change) => wish.set({ rated: Boolean(change.rated) })}
      />
      <Problem message={task.error} />
    </Section>
  );
}
