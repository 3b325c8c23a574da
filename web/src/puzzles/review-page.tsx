import { api } from "../generated";
import { t } from "../i18n";
import { useLoad } from "../lib/hooks";
import { Button } from "../ui/button";
import { Page } from "../ui/page";
import { Await } from "../ui/states";
import { puzzleLink } from "./links";
import { PuzzleScreen } from "./puzzle-screen";

/** The failed puzzles, one after another. The key starts even the same one afresh. */
export function PuzzleReviewPage() {
  const loaded = useLoad(async () => ({ ...(await api.puzzles.failed()), key: performance.now() }));
  return (
    <Await loaded={loaded}>
      {({ left, next, key }) =>
        next ? (
          <PuzzleScreen key={key} puzzle={next} review={{ left, next: loaded.reload }} />
        ) : (
          <Page title={t("puzzles-review")} intro={t("puzzles-review-none")}>
            <p>
              <Button kind="primary" label={t("puzzles-next")} href={puzzleLink()} onward focused />
            </p>
          </Page>
        )
      }
    </Await>
  );
}
