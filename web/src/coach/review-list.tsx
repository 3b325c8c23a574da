import "../play/past-games.css";
import { ScrollText, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { Diagram } from "../board/diagram";
import { api, type ListedReview, type ReviewAbout, type ReviewTally } from "../generated";
import { t } from "../i18n";
import { dotted } from "../i18n/format";
import { describeGame, opponents } from "../review/about";
import { Glyph, JUDGEMENTS } from "../review/glyph";
import { Button, IconButton } from "../ui/button";
import { FormDialog } from "../ui/form";
import { Section } from "../ui/page";
import { Pager, usePaging } from "../ui/pager";
import { Await, Empty } from "../ui/states";
import { toastFailure } from "../ui/toasts";
import { useOwn } from "./overview";

export function ReviewList({ tally, onChange }: { tally: ReviewTally; onChange(): void }) {
  const paging = usePaging("");
  const [removing, setRemoving] = useState<ReviewAbout>();
  const page = useOwn(
    () => api.reviews.list({ cursor: paging.cursor }),
    { reviews: [], next: null },
    `${paging.cursor} ${Object.values(tally)}`,
  );
  return (
    <Section title={t("coach-games-title")} actions={<Backlog tally={tally} onChange={onChange} />}>
      {tally.all === 0 && <Empty icon={ScrollText} message={t("coach-games-none")} />}
      <Await loaded={page}>
        {({ reviews, next }) => (
          <>
            <ul class="past-games">
              {reviews.map((review) => (
                <Row key={review.about.id} review={review} onRemove={() => setRemoving(review.about)} />
              ))}
            </ul>
            <Pager paging={paging} next={next} />
          </>
        )}
      </Await>
      {removing && (
        <FormDialog
          title={t("coach-games-remove")}
          onClose={() => setRemoving(undefined)}
          action={t("delete")}
          tone="destructive"
          onSubmit={() => api.reviews.delete(removing.id).then(onChange)}
        >
          <p>
            <strong>{opponents(removing)}.</strong> {t("coach-games-remove-text")}
          </p>
        </FormDialog>
      )}
    </Section>
  );
}

function Backlog({ tally: { all, reviewed, queued }, onChange }: { tally: ReviewTally; onChange(): void }) {
  if (reviewed === all) return null;
  const more = () => api.reviews.queueBacklog().then(onChange, toastFailure);
  return (
    <div class="row muted small">
      {queued > 0 && <span class="spinner" />}
      {t("coach-games-progress", { done: reviewed, all })}
      {queued === 0 && <Button kind="small" label={t("coach-games-more")} onClick={more} />}
    </div>
  );
}

function Row({ review, onRemove }: { review: ListedReview; onRemove(): void }) {
  const { about, fen, plies, status, sides } = review;
  const own = about.you && sides?.[about.you];
  return (
    <li>
      <a href={`/review/${about.id}`}>
        <Diagram fen={fen} orientation={about.you ?? "white"} />
        <div class="grow">
          <p class="one-line">
            <strong>{opponents(about)}</strong>
          </p>
          <p class="muted small">
            {dotted(describeGame(about), t("count-moves", { count: Math.ceil(plies / 2) }))}
          </p>
          {own ? (
            <>
              {own.accuracy !== null && (
                <p class="small">{t("coach-games-accuracy", { percent: own.accuracy })}</p>
              )}
              <p class="row small numeric">
                {JUDGEMENTS.filter(([, field]) => own[field] > 0).map(([judgement, field]) => (
                  <span key={judgement}>
                    <Glyph judgement={judgement} /> {own[field]}
                  </span>
                ))}
              </p>
            </>
          ) : (
            <p class="row">
              <span class={`badge ${status.type === "running" ? "accent" : ""}`}>
                {t(`review-state-${status.type}`)}
              </span>
            </p>
          )}
        </div>
      </a>
      <IconButton icon={Trash2} label={t("coach-games-remove")} onClick={onRemove} />
    </li>
  );
}
