import "../play/past-games.css";
import { ScrollText, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { Diagram } from "../board/diagram";
import { api, type ListedReview, type ReviewAbout, type ReviewTally } from "../generated";
import { Glyph, JUDGEMENTS } from "../review/glyph";
import { IconButton } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { Form } from "../ui/form";
import { Section } from "../ui/page";
import { Pager, usePaging } from "../ui/pager";
import { Await, Empty } from "../ui/states";
import { toastFailure } from "../ui/toasts";
import { words as all, opponents } from "../words/coach";
import { describeGame } from "../words/review";
import { useOwn } from "./overview";

const words = all.games;

export function ReviewList({ tally, onChange }: { tally: ReviewTally; onChange(): void }) {
  const paging = usePaging("");
  const [removing, setRemoving] = useState<ReviewAbout>();
  const page = useOwn(
    () => api.reviews.list({ cursor: paging.cursor }),
    { reviews: [], next: null },
    `${paging.cursor} ${Object.values(tally)}`,
  );
  async function remove({ id }: ReviewAbout) {
    await api.reviews.delete(id);
    setRemoving(undefined);
    onChange();
  }
  return (
    <Section title={words.title} actions={<Backlog tally={tally} onChange={onChange} />}>
      {tally.all === 0 && <Empty icon={ScrollText} message={words.none} />}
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
        <Dialog title={words.remove} onClose={() => setRemoving(undefined)}>
          <Form action={words.reallyRemove} tone="destructive" onSubmit={() => remove(removing)}>
            <p>
              <strong>{opponents(removing)}.</strong> {words.removeText}
            </p>
          </Form>
        </Dialog>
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
      {words.progress(reviewed, all)}
      {queued === 0 && (
        <button type="button" class="button small" onClick={more}>
          {words.more}
        </button>
      )}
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
        <div class="grow review-row">
          <strong>{opponents(about)}</strong>
          <p class="muted small">
            {[describeGame(about), words.moves(Math.ceil(plies / 2))].filter(Boolean).join(" · ")}
          </p>
          {own ? (
            <>
              {own.accuracy !== null && <p class="small">{words.accuracy(own.accuracy)}</p>}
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
                {words.status[status.type]}
              </span>
            </p>
          )}
        </div>
      </a>
      <IconButton icon={Trash2} label={words.remove} onClick={onRemove} />
    </li>
  );
}
