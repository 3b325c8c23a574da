import logo from "../../app/logo.svg";
import type { RoundView } from "../../generated";
import { t } from "../../i18n";
import { formatNumber } from "../../i18n/format";
import { ABSENCE_MARKS, MARKS, PLAYED, pointsText, scoreText } from "../describe";
import type { HallProps } from "../hall";

/** One for each wooden board, to cut apart. */
export function Slips({ hall, round }: HallProps & { round: RoundView }) {
  const wooden = round.boards.filter(({ onScreens }) => !onScreens);
  if (wooden.length === 0) return <p>{t("event-no-slips")}</p>;
  return (
    <div class="slips">
      {wooden.map(({ id, board, players }) => (
        <section key={id}>
          <p class="small">{hall.view.settings.name}</p>
          <h2>{t("event-round-board", { round: round.number, board })}</h2>
          {players.map((player, side) => (
            <p key={player} class="signed">
              <span data-color={side === 0 ? "white" : "black"}>{hall.name(player)}</span>
              <span class="muted small">{t("event-signature")}</span>
            </p>
          ))}
          <p class="row spread">
            {PLAYED.map((score) => (
              <span key={score} class="tick-box">
                {scoreText(score)}
              </span>
            ))}
          </p>
        </section>
      ))}
    </div>
  );
}

/** Each round as the opponent's line in this table, the colour and the result. */
export function CrossTable({ hall, rounds }: HallProps & { rounds: RoundView[] }) {
  const { standings, tieBreaks, roundsComplete, players, settings } = hall.view;
  const lines = new Map(standings.map(({ player }, index) => [player, index + 1]));
  const complete = rounds.slice(0, roundsComplete);
  function cell(player: number, { boards, byes, number }: RoundView): string {
    const board = boards.find((known) => known.players.includes(player));
    if (board?.score) {
      const side = board.players.indexOf(player);
      const [opponent, result] = [
        String(lines.get(board.players[1 - side] ?? 0)),
        MARKS[board.score][side] ?? "",
      ];
      return t("event-cell", { opponent, color: side === 0 ? "white" : "black", result });
    }
    if (byes.includes(player)) return settings.format.type === "swiss" ? t("event-cell-bye") : "";
    return ABSENCE_MARKS[players[player - 1]?.absences.find(([round]) => round === number)?.[1] ?? "zero"];
  }
  return (
    <table class="table event-table cross-table">
      <thead>
        <tr>
          <th class="narrow">{t("event-line")}</th>
          <th>{t("event-player")}</th>
          {[...complete.map(({ number }) => number), t("event-points"), ...tieBreaks].map((title, place) => (
            <th key={place} class="numeric">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings.map(({ player, points, tieBreaks: values }) => (
          <tr key={player}>
            <td>{lines.get(player)}</td>
            <th scope="row">{hall.name(player)}</th>
            {complete.map((round) => (
              <td key={round.number} class="numeric">
                {cell(player, round)}
              </td>
            ))}
            <td class="numeric points">{pointsText(points)}</td>
            {values.map((value, place) => (
              <td key={place} class="numeric muted">
                {formatNumber(value)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A page for each of the first `places`. */
export function Certificates({ hall, places, date }: HallProps & { places: number; date: string }) {
  const { standings, arena, settings } = hall.view;
  const lines = [...standings, ...arena.map((line) => ({ ...line, points: line.score }))];
  return lines
    .filter(({ rank }) => rank <= places)
    .map(({ player, rank, points }) => (
      <section key={player} class="certificate">
        <img src={logo} alt="" />
        <h2>{t("event-certificate")}</h2>
        <p class="holder">{hall.name(player)}</p>
        <p>{t("event-certificate-place", { rank, count: lines.length, points: pointsText(points) })}</p>
        <p>
          <strong>{settings.name}</strong>
          <br />
          {date}
        </p>
        <p class="signature muted">{t("event-organiser")}</p>
      </section>
    ));
}
