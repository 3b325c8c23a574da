import type { GameRemark } from "../generated";
import { t } from "../i18n";

/** What there is to say of the games of a file. `untold` more are only counted. */
export function Remarks({
  title,
  remarks,
  untold = 0,
}: {
  title: string;
  remarks: GameRemark[];
  untold?: number;
}) {
  if (remarks.length === 0) return null;
  return (
    <div class="notice warning" role="status">
      <h3>{title}</h3>
      <ul class="stack tight small">
        {remarks.map(({ number, reason }, index) => (
          <li key={index}>
            <strong>{t("coach-import-failure", { number })}</strong> {reason}
          </li>
        ))}
        {untold > 0 && <li>{t("coach-import-untold", { games: untold })}</li>}
      </ul>
    </div>
  );
}
