import type { ReviewStatus } from "../generated";
import { t } from "../i18n";
import { Button } from "../ui/button";
import { Meter } from "../ui/states";

export function Progress({ status, onQueue }: { status: ReviewStatus; onQueue(): void }) {
  if (status.type === "idle") {
    return (
      <div class="panel-section review-note">
        <p>{t("review-status-idle")}</p>
        <Button kind="primary" label={t("review-status-start")} onClick={onQueue} />
      </div>
    );
  }
  const percent = status.type === "running" ? status.percent : 0;
  const waiting =
    status.type === "waiting" &&
    (status.ahead > 0 ? t("review-status-waiting", { ahead: status.ahead }) : t("review-status-next"));
  return (
    <div class="panel-section review-note">
      <div role="status">
        <h3>{waiting || t("review-status-running")}</h3>
      </div>
      <Meter share={percent / 100} label={t("review-status-progress")} />
      <p class="muted small">{t("review-status-leave")}</p>
    </div>
  );
}
