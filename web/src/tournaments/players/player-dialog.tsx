import { Ellipsis } from "lucide-preact";
import { useState } from "preact/hooks";
import { type Absence, api, type EntrantView, type PlayerCard, type TieBreakTerm } from "../../generated";
import { t } from "../../i18n";
import { formatNumber } from "../../i18n/format";
import { useLoad, useTask } from "../../lib/hooks";
import { Button, IconButton } from "../../ui/button";
import { Field, labels, Select } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { Form } from "../../ui/form";
import { Await, Problem } from "../../ui/states";
import { ABSENCE_MARKS, MARKS, tieBreakName } from "../describe";
import type { HallProps } from "../hall";
import { BoardDialog } from "../round/board-dialog";
import { Count } from "../settings-fields";
import { SheetMark } from "../standings";

interface PlayerProps extends HallProps {
  own: EntrantView;
}

/** A player's games and the sum of each tie-break, and what the organiser can do about them. */
export function PlayerDialog({ hall, player, onClose }: HallProps & { player: number; onClose(): void }) {
  const { view } = hall;
  const loaded = useLoad(() => api.tournaments.card(view.id, player), `${view.number}`);
  const [chosen, setChosen] = useState<number>();
  const own = view.players[player - 1];
  const board = loaded.value?.boards.find(({ id }) => id === chosen);
  const values = view.standings.find((line) => line.player === player)?.tieBreaks ?? [];
  if (!own) return null;
  if (board) {
    const isDraft = board.round === view.round?.number && view.round.startedAt === null;
    return <BoardDialog hall={hall} board={board} isDraft={isDraft} onClose={() => setChosen(undefined)} />;
  }
  return (
    <Dialog title={own.name} onClose={onClose}>
      <Await loaded={loaded}>
        {(card) => (
          <>
            <Games hall={hall} own={own} card={card} onChoose={setChosen} />
            {view.roundsComplete > 0 &&
              card.terms.map((terms, place) => (
                <Sum
                  key={place}
                  hall={hall}
                  code={view.tieBreaks[place] ?? ""}
                  value={values[place] ?? 0}
                  terms={terms}
                />
              ))}
            {view.isOrganiser && <Manage hall={hall} own={own} card={card} />}
          </>
        )}
      </Await>
    </Dialog>
  );
}

function Games({
  hall,
  own,
  card,
  onChoose,
}: PlayerProps & { card: PlayerCard; onChoose(board: number): void }) {
  const byePoints = hall.view.settings.format.type === "swiss" ? "1" : "";
  const unplayed = [
    ...card.byes.map((round) => ({ round, text: t("event-bye"), mark: byePoints })),
    ...own.absences.map(([round, absence]) => ({
      round,
      text: t("event-absent"),
      mark: ABSENCE_MARKS[absence],
    })),
  ];
  return (
    <ol class="list event-players">
      {[...card.boards, ...unplayed]
        .toSorted((a, b) => a.round - b.round)
        .map((entry, place) => {
          const number = <span class="muted numeric">{hall.isArena ? place + 1 : entry.round}</span>;
          if ("text" in entry)
            return (
              <li key={place} class="unplayed">
                {number}
                <span class="grow muted">{entry.text}</span>
                <strong>{entry.mark}</strong>
              </li>
            );
          const side = entry.players.indexOf(own.id);
          const game = card.sheet.find(({ pairing }) => pairing === entry.id);
          return (
            <li key={place}>
              {number}
              <span class="grow" data-color={side === 0 ? "white" : "black"}>
                {hall.name(entry.players[1 - side] ?? 0)}
              </span>
              <strong>{game ? <SheetMark game={game} /> : entry.score && MARKS[entry.score][side]}</strong>
              <IconButton
                icon={Ellipsis}
                label={t("event-about-board", { board: entry.board })}
                onClick={() => onChoose(entry.id)}
              />
            </li>
          );
        })}
    </ol>
  );
}

function Sum({
  hall,
  code,
  value,
  terms,
}: HallProps & { code: string; value: number; terms: TieBreakTerm[] }) {
  const notes = new Set(terms.flatMap(({ basis }) => (basis === "plain" ? [] : [basis])));
  return (
    <div class="tie-break">
      <h3>{tieBreakName(code)}</h3>
      <p class="numeric notation">
        {terms.map(({ round, opponent, value: share, factors, basis, isCut }, place) => {
          const text = (factors ?? [share]).map((number) => formatNumber(number)).join("×");
          const Tag = isCut ? "s" : "span";
          return (
            <span key={round} title={opponent ? hall.name(opponent) : t("event-round", { round })}>
              {place > 0 && " + "}
              <Tag>{text}</Tag>
              {basis !== "plain" && <sup>{basis === "adjusted" ? "*" : "†"}</sup>}
            </span>
          );
        })}
        {terms.length > 0 && (code === "DE" ? " → " : " = ")}
        <strong>{formatNumber(value)}</strong>
      </p>
      <p class="muted small">
        {[...notes]
          .map((basis) => t(`event-term-${basis}`))
          .concat(code === "DE" ? t("event-term-encounter") : [])
          .join(" ")}
      </p>
    </div>
  );
}

function Manage({ hall, own, card }: PlayerProps & { card: PlayerCard }) {
  const { view, isArena, decide } = hall;
  const task = useTask();
  const [name, setName] = useState(own.name);
  const [rating, setRating] = useState(own.rating);
  const player = own.id;
  const toggle = () => task.run(() => decide({ type: own.isWithdrawn ? "join" : "withdraw", player }));
  return (
    <>
      {!isArena && <Absences hall={hall} own={own} card={card} />}
      <details class="event-details">
        <summary>{t("event-rename")}</summary>
        <Form action={t("save")} tone="" onSubmit={() => decide({ type: "rename", player, name, rating })}>
          <div class="field-pair">
            <Field label={t("event-player-name")} value={name} onInput={setName} />
            <Count label={t("event-rating")} value={rating} onInput={setRating} />
          </div>
        </Form>
      </details>
      <Problem message={task.error} />
      {view.stage !== "finished" && (
        <Button onClick={toggle} label={t(own.isWithdrawn ? "event-bring-back" : "event-withdraw-player")} />
      )}
    </>
  );
}

function Absences({ hall, own, card }: PlayerProps & { card: PlayerCard }) {
  const { round: latest, roundsPlanned, settings } = hall.view;
  const started = (latest?.number ?? 0) - (latest?.startedAt === null ? 1 : 0);
  const seated = [...card.boards.map(({ round }) => round), ...card.byes];
  const rounds = Array.from({ length: roundsPlanned }, (_, index) => index + 1).filter(
    (round) => round > started || !seated.includes(round),
  );
  const [round, setRound] = useState(rounds.find((number) => number > started) ?? rounds[0]);
  const [kind, setKind] = useState<Absence | "none">("zero");
  const kinds =
    settings.format.type === "swiss"
      ? (["zero", "half", "full", "none"] as const)
      : (["zero", "none"] as const);
  if (!round) return null;
  const excuse = () =>
    hall.decide({ type: "excuse", player: own.id, round, absence: kind === "none" ? null : kind });
  return (
    <details class="event-details">
      <summary>{t("event-absence-title")}</summary>
      <Form action={t("save")} tone="" onSubmit={excuse}>
        <div class="field-pair">
          <Select
            label={t("event-which-round")}
            options={labels(rounds.map(String), String)}
            value={String(round)}
            onChange={(number) => setRound(Number(number))}
          />
          <Select
            label={t("event-counts-as")}
            options={labels(kinds, (known) => t(`event-absence-${known}`))}
            value={kind}
            onChange={(chosen) => setKind(chosen as typeof kind)}
          />
        </div>
      </Form>
    </details>
  );
}
