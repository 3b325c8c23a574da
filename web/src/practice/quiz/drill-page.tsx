import { CircleCheckBig, Repeat2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { PageProps } from "../../app/router";
import { ensurePlayer } from "../../app/session";
import { presentMove } from "../../board/feedback";
import { findMove, type Marks, markLanding } from "../../board/placement";
import { playSound } from "../../board/sounds";
import type { Prompt } from "../../board/task";
import { useMoveAttempt } from "../../board/use-move-attempt";
import {
  api,
  type RepertoireDrill,
  type RepertoireQuestion,
  type RepertoireSolution,
  type RepertoireVerdict,
} from "../../generated";
import { t } from "../../i18n";
import { formatList, fromNow } from "../../i18n/format";
import { writeMoves } from "../../i18n/notation";
import { useLoad } from "../../lib/hooks";
import { Button } from "../../ui/button";
import { EmptyPage } from "../../ui/page";
import { Await } from "../../ui/states";
import { studyLink } from "../links";
import { describeChance } from "../repertoire/chance";
import { Quiz } from "./quiz";

/** A repertoire's cards that are due, one after the other. */
export function DrillPage({ params: { id = "" } }: PageProps) {
  const loaded = useLoad(() => ensurePlayer().then(() => api.repertoire.next(id)));
  return (
    <Await loaded={loaded}>
      {(drill) =>
        drill.card ? (
          <Card key={drill.card.id} drill={drill} card={drill.card} onNext={loaded.reload} />
        ) : (
          <NothingDue {...drill} />
        )
      }
    </Await>
  );
}

function NothingDue({ about, cards: { nextInMs } }: RepertoireDrill) {
  const isEmpty = nextInMs === null;
  return (
    <EmptyPage
      title={isEmpty ? about.name : t("drill-finished")}
      icon={isEmpty ? Repeat2 : CircleCheckBig}
      message={isEmpty ? t("repertoire-no-cards") : t("coach-nothing-due", { when: fromNow(nextInMs) })}
    >
      <div class="row">
        <Button kind="primary" label={t("study-back")} href={studyLink({ study: about.id })} />
        <Button label={t("coach-play-computer")} href={`/computer?color=${about.repertoire?.color}`} />
      </div>
    </EmptyPage>
  );
}

interface Drilling {
  prompt: Prompt;
  marks?: Marks;
  end?: RepertoireSolution & { dueInMs: number };
}

function Card({
  drill: { about, cards },
  card,
  onNext,
}: {
  drill: RepertoireDrill;
  card: RepertoireQuestion;
  onNext(): void;
}) {
  const side = card.position.turn;
  const [{ prompt, marks, end }, setState] = useState<Drilling>({
    prompt: { title: t("repertoire-ask"), text: describeChance(card.chance) },
  });
  const send = (text: string | null) => api.repertoire.answer(about.id, card.id, { text });
  const attempt = useMoveAttempt({
    position: end?.answer.position ?? card.position,
    legal: card.legal,
    over: Boolean(end),
    send,
    onPlayed,
  });

  async function onPlayed({ right, solution, dueInMs }: RepertoireVerdict, typed = "") {
    if (solution) {
      const {
        answer: { san, position },
        others,
      } = solution;
      presentMove(side, san);
      if (right) playSound("success");
      const text = others[0] && t("repertoire-others", { moves: formatList(others.map(writeMoves)) });
      const prompt: Prompt = {
        tone: right ? "good" : "plain",
        title: t(right ? "drill-right" : "drill-shown", { san }),
        text,
      };
      return setState({ prompt, marks: markLanding(position, "good"), end: { ...solution, dueInMs } });
    }
    playSound("refused");
    const move = findMove(card.legal, typed);
    setState({
      prompt: {
        tone: "bad",
        title: t("drill-wrong", { san: move?.san ?? typed }),
        text: t("repertoire-again"),
      },
    });
    if (move) await attempt.pause();
  }

  return (
    <Quiz
      {...{ side, prompt, marks, attempt }}
      title={about.name}
      subtitle={t("repertoire-of", { color: side })}
      back={studyLink(card.place)}
      badges={
        <>
          {card.isNew && <span class="badge warning">{t("drill-is-new")}</span>}
          <span class="badge accent">{t("drill-left", { cards: cards.due - (end ? 1 : 0) })}</span>
        </>
      }
      onGiveUp={() =>
        attempt.run(
          () => send(null),
          (answer) => "played" in answer && onPlayed(answer.played),
        )
      }
      onward={end && <Button kind="primary" label={t("drill-next")} onClick={onNext} onward focused />}
    >
      <p class="notation">{writeMoves(card.line)}</p>
      {end?.comment && <p class="quiz-comment">{end.comment}</p>}
      {end && <p class="muted small">{t("drill-back", { when: fromNow(end.dueInMs) })}</p>}
    </Quiz>
  );
}
