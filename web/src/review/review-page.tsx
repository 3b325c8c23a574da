import { useEffect, useState } from "preact/hooks";
import type { PageProps } from "../app/router";
import { readyToPlay } from "../app/site";
import { api, type ReviewView } from "../generated";
import { t } from "../i18n";
import { useLoad, useTimeout } from "../lib/hooks";
import { announce } from "../ui/announcer";
import { Await } from "../ui/states";
import { ReviewScreen } from "./review-screen";

const POLL_MS = 700;

/** `/game/:game/review` or `/review/:id`. Opening either asks for the review, if it has not been done. */
export function ReviewPage({ params: { game, id = "" }, query }: PageProps) {
  const opened = useLoad(() =>
    game ? readyToPlay().then(() => api.reviews.ofGame(game)) : api.reviews.queue(id),
  );
  return (
    <Await loaded={opened}>
      {(first) => <Followed first={first} ply={Number(query.get("ply"))} onQueue={opened.reload} />}
    </Await>
  );
}

function Followed({ first, ply, onQueue }: { first: ReviewView; ply: number; onQueue(): void }) {
  const [review, setReview] = useState(first);
  useEffect(() => setReview(first), [first]);
  const status = review.status.type;
  useEffect(() => {
    if (status === "done" && first.status.type !== "done") announce(t("review-ready"));
  }, [status]);
  // A server that does not answer is asked again, since the review outlives a restart. A refusal is shown.
  const again = (error: { status?: number }) =>
    error.status && error.status < 500 ? onQueue() : setReview({ ...review });
  const look = () => api.reviews.view(review.about.id).then(setReview, again);
  useTimeout((status === "waiting" || status === "running") && POLL_MS, look, [review]);
  return <ReviewScreen review={review} firstPly={ply} onQueue={onQueue} onChange={setReview} />;
}
