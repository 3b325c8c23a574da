import { t } from "../../i18n";
import { formatPercent } from "../../i18n/format";

/** How often a position is met, as a sentence. */
export function describeChance(chance: number): string {
  return chance < 0.01
    ? t("repertoire-chance-rare", { percent: formatPercent(0.01) })
    : t("repertoire-chance", { percent: formatPercent(chance) });
}
