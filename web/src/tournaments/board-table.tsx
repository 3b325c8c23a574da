import type { PairingView } from "../generated";
import { t } from "../i18n";
import { scoreText } from "./describe";
import type { HallProps } from "./hall";

/** Pairings to read from afar or on paper. White stands on the left in every language, as in a result. */
export function BoardTable({ hall, boards, byes }: HallProps & { boards: PairingView[]; byes: number[] }) {
  return (
    <table class="table event-table" dir="ltr">
      <thead>
        <tr>
          {!hall.isArena && <th class="narrow">{t("event-board")}</th>}
          <th>{t("color-name", { color: "white" })}</th>
          <th class="result">{t("event-result")}</th>
          <th>{t("color-name", { color: "black" })}</th>
        </tr>
      </thead>
      <tbody>
        {boards.map(({ id, board, players: [white, black], score, onScreens }) => (
          <tr key={id}>
            {!hall.isArena && <td class="muted">{board}</td>}
            <td>{hall.name(white)}</td>
            <td class="result">
              {score ? (
                <strong>{scoreText(score)}</strong>
              ) : (
                onScreens && !hall.isArena && <span class="muted small">{t("event-screens")}</span>
              )}
            </td>
            <td>{hall.name(black)}</td>
          </tr>
        ))}
        {byes.map((player) => (
          <tr key={`bye ${player}`}>
            <td />
            <td>{hall.name(player)}</td>
            <td class="result muted">{t("event-bye")}</td>
            <td />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
