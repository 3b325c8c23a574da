import type { ReviewStatus } from "../generated";
import { words as all } from "../words/review";

const words = all.status;

export function Progress({ status, onQueue }: { status: ReviewStatus; onQueue(): void }) {
  if (status.type === "idle") {
    return (
      <div class="panel-section review-note">
        <p>{words.idle}</p>
        <button type="button" class="button primary" onClick={onQueue}>
          {words.start}
        </button>
      </div>
    );
  }
  const percent = status.type === "running" ? status.percent : 0;
  const waiting = status.type === "waiting" && (status.ahead > 0 ? words.waiting(status.ahead) : words.next);
  return (
    <div class="panel-section review-note">
      <div role="status">
        <h3>{waiting || words.running}</h3>
      </div>
      <div class="meter" role="progressbar" aria-label={words.progress} aria-valuenow={percent}>
        <div style={{ width: `${percent}%` }} />
      </div>
      <p class="muted small">{words.leave}</p>
    </div>
  );
}
