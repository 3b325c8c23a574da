import { api, type PairingRule } from "../../generated";
import { t } from "../../i18n";
import { useLoad } from "../../lib/hooks";
import { Act, Confirmed } from "../../ui/act";
import { Button } from "../../ui/button";
import { Await } from "../../ui/states";
import { describeBreach, namesOf } from "../describe";
import type { HallProps } from "../hall";

type Pair = (waived: PairingRule[] | null) => Promise<void>;

/** The organiser's one next thing to do, and the ways back. */
export function NextStep({ hall, onPaired }: HallProps & { onPaired(): void }) {
  const { view, isArena, change, decide } = hall;
  const { stage, round, roundsComplete, roundsPlanned, isDeadlocked } = view;
  const pair: Pair = (waived) => change(api.tournaments.pair(view.id, { waived })).then(onPaired);
  const isDraft = round !== null && round.startedAt === null;
  const missing = round && !isDraft ? round.boards.filter(({ score }) => !score).length : 0;
  const next = roundsComplete + 1;

  function step() {
    if (stage === "finished")
      return (
        <>
          <Button
            kind="primary"
            href={`/tournaments/${view.id}/print?sheet=standings`}
            label={t("event-print-standings")}
          />
          {!isArena && <Act kind="quiet" run={() => decide({ type: "reopen" })} label={t("event-reopen")} />}
        </>
      );
    if (isArena ? !round : isDraft)
      return (
        <>
          <Act
            kind="primary"
            run={() => decide({ type: "start", round: round?.number ?? 1 })}
            label={round ? t("event-start-round", { round: round.number }) : t("event-start-now")}
          />
          {view.settings.format.type === "swiss" && (
            <Act run={() => pair([])} label={t("event-pair-again")} />
          )}
        </>
      );
    if (isArena || missing > 0)
      return (
        <p role="status">
          {t(isArena ? "event-games-running" : "event-results-missing", { count: missing })}
        </p>
      );
    if (isDeadlocked || next > roundsPlanned) return null;
    return <Act kind="primary" run={() => pair([])} label={t("event-pair-round", { round: next })} />;
  }

  return (
    <section class="card stack" aria-label={t("event-organiser")}>
      {isDeadlocked && <WaysOut hall={hall} pair={stage === "finished" ? undefined : pair} />}
      <div class="row spread">
        <div class="row">{step()}</div>
        <div class="row">
          {isDraft && (
            <Act
              kind="quiet"
              run={() => decide({ type: "undo", round: round.number })}
              label={t("event-undo", { round: round.number })}
            />
          )}
          {round && !isDraft && !isArena && (
            <Confirmed
              key={round.number}
              label={t("event-undo", { round: round.number })}
              warning={t("event-undo-warning")}
              run={() => decide({ type: "undo", round: round.number })}
            />
          )}
          {stage === "running" && (
            <Confirmed
              label={t("event-finish")}
              warning={t(isArena ? "event-finish-arena-warning" : "event-finish-warning")}
              run={() => decide({ type: "finish" })}
            />
          )}
        </div>
      </div>
    </section>
  );
}

function WaysOut({ hall, pair }: HallProps & { pair?: Pair }) {
  const { id, number, roundsComplete } = hall.view;
  const loaded = useLoad(() => api.tournaments.deadlock(id), `${number}`);
  return (
    <div class="stack tight">
      <div role="alert">
        <h2>{t("event-deadlock", { round: roundsComplete + 1 })}</h2>
      </div>
      <Await loaded={loaded}>
        {(deadlock) =>
          deadlock && (
            <>
              <p>
                {t("event-deadlock-left", { names: namesOf(hall, deadlock.leftOver) })}{" "}
                {deadlock.causes.map((cause) => describeBreach(hall, cause)).join(" ")}
              </p>
              {pair ? (
                <ul class="list wrapping">
                  {deadlock.waysOut.map(({ waived, breaches }) => (
                    <li key={waived.join()}>
                      <span class="muted">
                        {breaches.map((breach) => describeBreach(hall, breach)).join(" ")}
                      </span>
                      <Act
                        run={() => pair(waived)}
                        label={t(`event-waive-${(waived.length === 1 && waived[0]) || "all"}`)}
                      />
                    </li>
                  ))}
                  <li>
                    <span class="muted">{t("event-deadlock-else")}</span>
                    <Act run={() => pair(null)} label={t("event-pair-by-hand")} />
                  </li>
                </ul>
              ) : (
                <p class="muted">{t("event-deadlock-ended")}</p>
              )}
            </>
          )
        }
      </Await>
    </div>
  );
}
