import { realName, realNames } from "../app/real-names";
import { opposite } from "../board/placement";
import type { ReviewAbout } from "../generated";
import { t } from "../i18n";
import { dotted, formatDate } from "../i18n/format";
import { writeResult } from "../i18n/notation";

/** "1–0 · 25 Dec 2026". */
export function describeGame({ result, date, playedAt }: ReviewAbout): string {
  const score = result === "*" ? "" : writeResult(result);
  const when = playedAt ?? (date && Date.parse(`${date}T12:00`));
  return dotted(score, when && formatDate(when));
}

export function opponents({ players, you }: ReviewAbout): string {
  return you
    ? t("coach-against", { name: realName(players[opposite(you)]) })
    : t("players", realNames(players));
}
