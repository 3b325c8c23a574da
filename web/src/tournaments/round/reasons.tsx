import {
  api,
  type ExpectedOpponent,
  type PairingReasons,
  type PairingView,
  type PlayerBackground,
} from "../../generated";
import { t } from "../../i18n";
import { useLoad } from "../../lib/hooks";
import { Await } from "../../ui/states";
import { describeBreach, pointsText } from "../describe";
import type { Hall, HallProps } from "../hall";

/** Why this pairing? */
export function Reasons({ hall, board }: HallProps & { board: PairingView }) {
  const { id, settings } = hall.view;
  const loaded = useLoad(() => api.tournaments.explain(id, board.id), board.players.join());
  return (
    <section class="stack tight">
      <h3>{t("why-title")}</h3>
      <Await loaded={loaded}>
        {(reasons) =>
          reasons ? (
            <>
              <ul class="why-players">
                {reasons.players.map((player) => (
                  <Background key={player.player} hall={hall} player={player} />
                ))}
              </ul>
              <p>{describeOpponent(hall, reasons)}</p>
              <p>{t(`why-colors-${reasons.colors}`)}</p>
            </>
          ) : (
            <p>{t(`why-${settings.format.type}`)}</p>
          )
        }
      </Await>
    </section>
  );
}

function Background({ hall, player }: HallProps & { player: PlayerBackground }) {
  const { score, place, groupSize, colors, preference } = player;
  return (
    <li>
      <strong>{hall.name(player.player)}</strong>
      <span>{t("why-group", { points: pointsText(score), place, count: groupSize })}</span>
      <span class="row">
        {colors.map((color, game) => (
          <span key={game} data-color={color} role="img" aria-label={t("color-name", { color })} />
        ))}
      </span>
      <span class="muted">
        {preference ? t(`why-due-${preference[1]}`, { color: preference[0] }) : t("why-no-preference")}
      </span>
    </li>
  );
}

function describeOpponent(hall: Hall, { players: [upper], float, expected }: PairingReasons): string {
  const name = hall.name(upper.player);
  const group = float ? t(`why-float-${float}`, { name }) : t("why-same-group");
  if (!expected) return [group, t(float ? "why-as-expected-below" : "why-as-expected")].join(" ");
  const opponent = hall.name(expected.opponent);
  return [group, t("why-expected", { name, opponent }), describeDetour(hall, expected)].join(" ");
}

function describeDetour(hall: Hall, { opponent, detour }: ExpectedOpponent): string {
  const name = hall.name(opponent);
  switch (detour.type) {
    case "forbidden":
      return describeBreach(hall, detour.breach);
    case "wouldStrand":
      return t("why-would-strand", { cause: describeBreach(hall, detour.breach) });
    case "samePreference":
      return t("why-same-preference", { color: detour.color });
    case "taken":
      return t("why-taken", { name, rival: hall.name(detour.by) });
    case "floatedUpLately":
    case "left":
      return t(`why-${detour.type}`, { name });
    case "betterForGroup":
      return t("why-better-for-group");
  }
}
