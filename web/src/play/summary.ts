import { realName } from "../app/real-names";
import { opposite } from "../board/placement";
import type { Challenge, GameInfo, GameSetup, OwnGame, PlayerView, Speed } from "../generated";
import { optional, t } from "../i18n";
import { dotted } from "../i18n/format";

type Terms = Pick<GameInfo, "clock" | "speed" | "rated" | "variant">;

/** "5+3 Blitz · Rated". */
export function describeTerms({ clock, speed, rated, variant }: Terms): string {
  const time = clock ? t("play-timed", { clock, speed: t(`speed-${speed}`) }) : t("play-no-clock");
  return dotted(
    time,
    rated ? t("play-rated") : t("play-casual"),
    variant === "chess960" && t("play-chess960"),
  );
}

/** The terms of a seek or challenge, as its owner or the other player reads them. */
export function describeSetup(setup: GameSetup, speed: Speed, reader: "owner" | "other"): string {
  const color = setup.color && (reader === "owner" ? setup.color : opposite(setup.color));
  return dotted(
    describeTerms({ ...setup, speed }),
    setup.fen && t("play-from-position"),
    color && t("play-you-play", { color }),
  );
}

/** That a challenge was declined, for its maker. */
export function describeDecline({ to, declineReason }: Challenge): string {
  const reason = optional(`decline-${declineReason}`);
  return [t("play-declined", { name: realName(to?.name ?? "") }), reason].filter(Boolean).join(" ");
}

export function opponentIn({ info, you }: OwnGame): PlayerView {
  return info.players[opposite(you)];
}

export function hasComputer({ players }: GameInfo): boolean {
  return Boolean(players.white.computer || players.black.computer);
}
