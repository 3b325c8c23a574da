import { opposite } from "../board/placement";
import type { Challenge, GameInfo, GameSetup, OwnGame, PlayerView, Speed } from "../generated";
import { common } from "../words/common";
import { words } from "../words/play";

type Terms = Pick<GameInfo, "clock" | "speed" | "rated" | "variant">;

/** "5+3 Blitz · Rated". */
export function describeTerms({ clock, speed, rated, variant }: Terms): string {
  const time = clock ? `${clock} ${words.speeds[speed]}` : words.noClock;
  return joined(time, rated ? words.rated : words.casual, variant === "chess960" && words.chess960);
}

/** The terms of a seek or challenge, as its owner or the other player reads them. */
export function describeSetup(setup: GameSetup, speed: Speed, reader: "owner" | "other"): string {
  const color = setup.color && (reader === "owner" ? setup.color : opposite(setup.color));
  return joined(
    describeTerms({ ...setup, speed }),
    setup.fen && words.fromPosition,
    color && words.youPlay(common.colors[color]),
  );
}

/** That a challenge was declined, for its maker. */
export function describeDecline({ to, declineReason }: Challenge): string {
  const reason = declineReason && words.declineReasons[declineReason];
  return [words.declined(to?.name ?? ""), reason].filter(Boolean).join(" ");
}

export function opponentIn({ info, you }: OwnGame): PlayerView {
  return info.players[opposite(you)];
}

function joined(...parts: (string | false | null)[]): string {
  return parts.filter(Boolean).join(" · ");
}
