import { useEffect } from "preact/hooks";
import { useMe } from "../app/session";
import type { Speed } from "../generated";
import { t } from "../i18n";
import { useTask } from "../lib/hooks";
import { createSavedStore, useStore } from "../lib/store";
import { RatedField, STANDARD_SETUP, termsAgainstRating } from "../play/setup-fields";
import { Section } from "../ui/page";
import { Problem } from "../ui/states";
import { toastFailure } from "../ui/toasts";
import { cancelSeek, changeSeek, ownSeek, postSeek } from "./seeks";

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

/** Every pool can be rated, so one stands for all. */
const ANY_POOL = "5+3";

const wish = createSavedStore("quick-pairing", { rated: false });

export function QuickPairing() {
  const me = useMe();
  const rated = useStore(wish).rated && me?.guest === false;
  const task = useTask();
  const seek = useStore(ownSeek)?.setup;

  // The switch shows the waiting seek, wherever that was made.
  function showSeek() {
    const setup = ownSeek.get()?.setup;
    if (setup && me?.guest === false && !termsAgainstRating(setup)) wish.set({ rated: setup.rated });
  }
  useEffect(showSeek, [seek?.rated, seek?.clock]);

  function setRated(rated: boolean) {
    wish.set({ rated });
    changeSeek((setup) => (termsAgainstRating(setup) ? undefined : { ...setup, rated })).catch((error) => {
      toastFailure(error);
      showSeek();
    });
  }

  return (
    <Section title={t("online-quick")} intro={t("online-quick-text")}>
      <div class="pools">
        {POOLS.map(([clock, speed]) => {
          const waiting = seek?.clock === clock && seek.variant === "standard" && !seek.fen && !seek.color;
          const toggle = () => (waiting ? cancelSeek() : postSeek({ ...STANDARD_SETUP, clock, rated }));
          return (
            <button key={clock} type="button" aria-pressed={waiting} onClick={() => task.run(toggle)}>
              <b>{clock}</b>
              <span>
                {waiting && <span class="spinner" />}
                {waiting ? t("online-searching") : t(`speed-${speed}`)}
              </span>
            </button>
          );
        })}
      </div>
      <RatedField
        setup={{ ...STANDARD_SETUP, clock: ANY_POOL, rated }}
        onChange={(change) => setRated(Boolean(change.rated))}
      />
      <Problem message={task.error} />
    </Section>
  );
}
