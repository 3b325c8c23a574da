import { X } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../../generated";
import { t } from "../../i18n";
import { Act } from "../../ui/act";
import { IconButton } from "../../ui/button";
import { Lines } from "../../ui/controls";
import { Form } from "../../ui/form";
import { toastFailure } from "../../ui/toasts";
import { namesOf } from "../describe";
import type { HallProps } from "../hall";
import { Name } from "../standings";

/** By start number. */
export function Players({ hall, onChoose }: HallProps & { onChoose(player: number): void }) {
  const { view, change } = hall;
  const { isOrganiser, stage, settings } = view;
  const listed = view.players
    .filter(({ startNumber }) => startNumber || isOrganiser)
    .toSorted((a, b) => (a.startNumber ?? Infinity) - (b.startNumber ?? Infinity));
  const mayAdd =
    isOrganiser && stage !== "finished" && !(settings.format.type === "roundRobin" && view.round);
  return (
    <>
      <div class="row spread">
        <h2>
          {t("event-count-players", { count: listed.filter(({ isWithdrawn }) => !isWithdrawn).length })}
        </h2>
        {mayAdd && view.you === null && (
          <Act
            run={() => change(api.tournaments.join(view.id, { name: null, code: null }))}
            label={t("event-play-too")}
          />
        )}
      </div>
      <ol class="list event-players">
        {listed.map(({ id, startNumber, hasAccount, hasJoined, absences }) => (
          <li key={id}>
            <span class="muted numeric">{startNumber}</span>
            <span class="grow">
              <Name hall={hall} player={id} onChoose={onChoose} />{" "}
              {absences
                .filter(([round]) => round > view.roundsComplete)
                .map(([round]) => (
                  <span key={round} class="badge warning">
                    {t("event-absent-in", { round })}
                  </span>
                ))}
            </span>
            {hasAccount && (
              <span class={hasJoined ? "badge accent" : "badge"}>
                {t(hasJoined ? "event-joined" : "event-invited")}
              </span>
            )}
          </li>
        ))}
      </ol>
      {mayAdd && <AddPlayers hall={hall} />}
      {isOrganiser && settings.format.type === "swiss" && <KeptApart hall={hall} />}
    </>
  );
}

function AddPlayers({ hall }: HallProps) {
  const [text, setText] = useState("");
  const add = () => hall.change(api.tournaments.addPlayers(hall.view.id, { text })).then(() => setText(""));
  return (
    <Form action={t("event-add")} tone="" onSubmit={add}>
      <Lines
        label={t("event-more-players")}
        hint={t(hall.isArena ? "event-list-hint-arena" : "event-list-hint")}
        required
        value={text}
        onInput={setText}
      />
    </Form>
  );
}

function KeptApart({ hall }: HallProps) {
  const { view, decide } = hall;
  const [chosen, setChosen] = useState<number[]>([]);
  const toggle = (id: number) =>
    setChosen(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  return (
    <details class="event-details">
      <summary>{t("event-kept-apart", { count: view.keptApart.length })}</summary>
      <Form
        action={t("event-keep-apart")}
        tone=""
        onSubmit={() => decide({ type: "keepApart", players: chosen }).then(() => setChosen([]))}
      >
        <ul class="list">
          {view.keptApart.map((players) => (
            <li key={players.join()}>
              <span class="grow">{namesOf(hall, players)}</span>
              <IconButton
                icon={X}
                label={t("event-reunite")}
                onClick={() => decide({ type: "reunite", players }).catch(toastFailure)}
              />
            </li>
          ))}
        </ul>
        <fieldset class="player-picks">
          <legend class="muted small">{t("event-keep-apart-hint")}</legend>
          {view.players.map(({ id, name }) => (
            <label key={id}>
              <input type="checkbox" checked={chosen.includes(id)} onChange={() => toggle(id)} />
              {name}
            </label>
          ))}
        </fieldset>
      </Form>
    </details>
  );
}
