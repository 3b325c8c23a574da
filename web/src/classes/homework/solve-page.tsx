import "./homework.css";
import { ArrowLeft, Eye } from "lucide-preact";
import { useState } from "preact/hooks";
import { navigate, type PageProps } from "../../app/router";
import { Board } from "../../board/board";
import { presentMove } from "../../board/feedback";
import { BoardLayout } from "../../board/layout";
import { MoveInput } from "../../board/move-input";
import { MoveList, Stepper } from "../../board/move-list";
import { markLanding, opposite, positionAfter } from "../../board/placement";
import { playSound } from "../../board/sounds";
import { type Prompt, TaskPrompt } from "../../board/task";
import { useMoveAttempt } from "../../board/use-move-attempt";
import { api, type HomeworkPosition, type HomeworkTurn } from "../../generated";
import { t } from "../../i18n";
import { useLoad } from "../../lib/hooks";
import { Button, IconButton } from "../../ui/button";
import { Await } from "../../ui/states";

type Address = [classId: string, homework: string, task: number];

/** A task of positions. `?item=` counts from 1; without it, the first that is not finished is shown. */
export function SolvePage({ params, query }: PageProps) {
  const address: Address = [params.id ?? "", params.homework ?? "", Number(params.task)];
  const item = Number(query.get("item")) ? Number(query.get("item")) - 1 : null;
  const loaded = useLoad(() => api.homework.position(...address, { item }), `${item}`);
  return (
    <Await loaded={loaded}>{(first) => <Solving key={first.item} address={address} first={first} />}</Await>
  );
}

function Solving({ address, first }: { address: Address; first: HomeworkPosition }) {
  const [now, setNow] = useState(first);
  const [shown, setShown] = useState(first.moves.length);
  // The move that was tried, for the moment that it is on the board.
  const [tried, setTried] = useState<HomeworkTurn["tried"]>(null);
  const [remark, setRemark] = useState<Prompt>();
  const { item, step, start, moves, marks } = now;
  const [side, mark] = [start.turn, marks[item] ?? "open"];

  const send = (text: string | null) => api.homework.move(...address, { item, step, text });
  const attempt = useMoveAttempt({
    position: positionAfter(now, shown),
    legal: shown === moves.length ? now.legal : undefined,
    over: mark !== "open",
    send,
    onPlayed,
  });

  async function onPlayed({ tried: judged, now: next }: HomeworkTurn) {
    const [played, right] = judged ?? [];
    const intended = next.moves[moves.length];
    const isOver = next.marks[item] !== "open";
    const isOther = right && played?.uci !== intended?.uci;
    if (played) {
      presentMove(side, played.san);
      if (!right || isOver) playSound(right ? "success" : "refused");
      const onward = isOther
        ? t("homework-also-right", { san: intended?.san ?? "" })
        : t("puzzles-onward-text");
      setRemark(
        right
          ? { tone: "good", title: t("puzzles-onward-title"), text: onward }
          : { tone: "bad", title: t("puzzles-wrong", { san: played.san }), text: t("puzzles-wrong-text") },
      );
      setTried(judged);
      if (!isOver) await attempt.pause();
    }
    const reply = right && !isOver && next.moves.at(-1);
    if (reply) presentMove(opposite(side), reply.san);
    if (!isOver) setTried(null);
    setNow(next);
    setShown(isOver ? moves.length + 1 : next.moves.length);
    return right;
  }

  function show(ply: number) {
    if (attempt.busy) return;
    setTried(null);
    setShown(ply);
  }

  const prompts: Record<typeof mark, Prompt> = {
    open: remark ?? { title: t("puzzles-ask"), text: t("puzzles-ask-text", { color: side }) },
    clean: { tone: "good", title: t("puzzles-solved-title"), text: t("puzzles-solved-text") },
    slipped: { tone: "good", title: t("puzzles-solved-title"), text: t("puzzles-finished-text") },
    shown: { tone: "plain", title: t("puzzles-shown-title"), text: t("puzzles-shown-text") },
  };
  const onBoard = tried && {
    position: tried[0].position,
    marks: markLanding(tried[0].position, tried[1] ? "good" : "bad"),
  };
  const back = `/classes/${address[0]}/homework`;
  const next = [marks.indexOf("open", item + 1), marks.indexOf("open")].find((found) => found >= 0);
  const giveUp = () =>
    attempt.run(
      () => send(null),
      (answer) => "played" in answer && onPlayed(answer.played),
    );
  return (
    <BoardLayout title={now.title} board={<Board {...attempt.board} {...onBoard} orientation={side} />}>
      <div class="panel-section stack tight">
        <div class="bar">
          <IconButton icon={ArrowLeft} label={t("homework-back")} href={back} />
          <h2 class="grow">{now.title}</h2>
        </div>
        <ol class="item-marks">
          {marks.map((each, index) => (
            <li key={index}>
              <a
                href={`?item=${index + 1}`}
                data-mark={each}
                aria-current={index === item}
                aria-label={t(`homework-item-${each}`, { number: index + 1 })}
              >
                {index + 1}
              </a>
            </li>
          ))}
        </ol>
      </div>
      <div class="panel-section task-body" data-turn={attempt.board.player ? "solver" : undefined}>
        <TaskPrompt side={side} prompt={prompts[mark]} refusal={attempt.refusal} />
        {/* While it is the pupil's turn, the words on their own last move still matter. */}
        {now.comments
          .slice(Math.max(0, shown - 1 + (shown % 2)), shown + 1)
          .map((words) => words && <p key={words}>{words}</p>)}
      </div>
      <div class="panel-section task-actions">
        {mark === "open" ? (
          <Button icon={Eye} label={t("homework-give-up")} onClick={giveUp} />
        ) : (
          <Button
            kind="primary"
            label={t(next === undefined ? "homework-back" : "homework-next")}
            onClick={() => navigate(next === undefined ? back : `?item=${next + 1}`)}
            onward
            focused
          />
        )}
      </div>
      <MoveList start={start} moves={moves} shown={shown} onShow={show} />
      <Stepper shown={shown} total={moves.length} onShow={show} />
      {mark === "open" && <MoveInput onMove={attempt.type} />}
    </BoardLayout>
  );
}
