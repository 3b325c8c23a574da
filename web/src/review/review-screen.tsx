import "./review.css";
import { ArrowLeft, BookOpen, Download, Microscope, UserRoundPen } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { realNames } from "../app/real-names";
import { navigate } from "../app/router";
import { Board } from "../board/board";
import { soundOf } from "../board/feedback";
import { BoardLayout } from "../board/layout";
import { MoveList, Stepper } from "../board/move-list";
import { opposite } from "../board/placement";
import { playSound } from "../board/sounds";
import { AskCoach } from "../coach/ask";
import { api, type LegalMove, type ReviewAbout, type ReviewView } from "../generated";
import { t } from "../i18n";
import { dotted } from "../i18n/format";
import { useKeys, useTimeout } from "../lib/hooks";
import { withQuery } from "../lib/http";
import { ExplorerPanel } from "../library/explorer";
import { RepertoireNote } from "../practice/repertoire/note";
import { IconButton } from "../ui/button";
import { describeGame } from "./about";
import { ChancesGraph } from "./chances-graph";
import { type Cursor, faultAt, faultPlies, following, type LineName, lineAt, sceneAt } from "./cursor";
import { BoardGlyph, Glyph } from "./glyph";
import { markAt, useLevel } from "./level";
import { MoveNote } from "./move-note";
import { Progress } from "./progress";
import { SideDialog } from "./side-dialog";
import { Summary } from "./summary";

/** The time for which each move of a line that plays itself is shown. */
const PLAY_MS = 900;

interface ReviewScreenProps {
  review: ReviewView;
  firstPly: number;
  onQueue(): void;
  onChange(review: ReviewView): void;
}

export function ReviewScreen({ review, firstPly, onQueue, onChange }: ReviewScreenProps) {
  const { about, start, moves, report } = review;
  const [cursor, setCursor] = useState<Cursor>({ ply: moves[firstPly - 1] ? firstPly : 0 });
  const [flipped, setFlipped] = useState(false);
  const [exploring, setExploring] = useState(false);
  const { ply, line } = cursor;
  const { position, move, shapes } = sceneAt(review, cursor);
  const fault = faultAt(review, ply);
  const level = useLevel(review);
  const mark = markAt(review, level, ply);
  useEffect(() => move && playSound(soundOf(move.san)), [ply, line?.name, line?.step]);
  const playOn = () => line && setCursor({ ply, line: { ...line, step: line.step + 1 } });
  useTimeout(line?.playing && fault?.[line.name][line.step] && PLAY_MS, playOn, [cursor]);

  const show = (target?: number) => target !== undefined && setCursor({ ply: target });
  const open = (name: LineName) => () =>
    fault?.[name].length && setCursor({ ply, line: { name, step: 0, playing: true } });
  const faults = faultPlies(review, about.you);
  useKeys({
    n: () => show(following(faults, ply)),
    p: () => show(faults.findLast((other) => other < ply) ?? faults.at(-1)),
    b: open("better"),
    r: open("refutation"),
    o: () => setExploring(!exploring),
    Escape: line && (() => show(ply)),
  });

  // Within a line the stepper walks that line, and a step back from its start returns to the game.
  const steps =
    line && fault
      ? {
          shown: line.step + 1,
          total: fault[line.name].length + 1,
          onShow: (to: number) =>
            setCursor({ ply, line: to > 0 ? { name: line.name, step: to - 1 } : undefined }),
        }
      : { shown: ply, total: moves.length, onShow: show };
  const near = flipped ? opposite(about.you ?? "white") : (about.you ?? "white");
  const played = line ? undefined : moves[ply]?.uci;
  // A review's board cannot leave the game, so any other move is made on the practice board.
  function follow({ uci }: LegalMove) {
    if (uci === played) return show(ply + 1);
    const from = line ? { fen: position.fen } : { review: about.id, ply };
    navigate(withQuery("/practice", { ...from, color: near, moves: uci }));
  }
  const board = (
    <Board position={position} orientation={near} shapes={shapes}>
      {mark && !line && position.lastMove && (
        <BoardGlyph judgement={mark} square={position.lastMove[1]} orientation={near} />
      )}
    </Board>
  );
  return (
    <BoardLayout title={t("review-title", realNames(about.players))} board={board}>
      <Heading about={about} done={report !== null} onChange={onChange}>
        <AskCoach line={lineAt(review, cursor)} position={position} orientation={near} />
        <IconButton
          icon={BookOpen}
          label={t("explorer-title")}
          shortcut="o"
          pressed={exploring}
          onClick={() => setExploring(!exploring)}
        />
      </Heading>
      {exploring && <ExplorerPanel fen={position.fen} color={near} played={played} onPlay={follow} />}
      {report && !exploring && <Summary review={review} sides={report.sides} ply={ply} onShow={show} />}
      {report && !exploring && (
        <ChancesGraph review={review} chances={report.chances} ply={ply} onShow={show} />
      )}
      <RepertoireNote game={review} color={about.you} />
      <MoveList
        start={start}
        moves={moves}
        shown={ply}
        onShow={show}
        annotate={(index) => <Glyph judgement={markAt(review, level, index + 1)} />}
      />
      {report ? (
        <MoveNote review={review} report={report} level={level} cursor={cursor} onCursor={setCursor} />
      ) : (
        <Progress status={review.status} onQueue={onQueue} />
      )}
      <Stepper {...steps} onFlip={() => setFlipped(!flipped)} />
    </BoardLayout>
  );
}

function Heading({
  about,
  done,
  onChange,
  children,
}: { about: ReviewAbout; done: boolean; children: ComponentChildren } & Pick<ReviewScreenProps, "onChange">) {
  const [choosing, setChoosing] = useState(false);
  const side = !about.game && about.you && t("review-side-you", { color: about.you });
  const back = about.game ? t("review-to-game") : t("review-to-coach");
  return (
    <div class="bar review-heading">
      <IconButton icon={ArrowLeft} label={back} href={about.game ? `/game/${about.game}` : "/coach"} />
      <div class="grow">
        <h2>{t("review-heading")}</h2>
        <p class="muted small">{dotted(describeGame(about), side)}</p>
      </div>
      {!about.game && (
        <IconButton icon={UserRoundPen} label={t("review-side-title")} onClick={() => setChoosing(true)} />
      )}
      {choosing && <SideDialog about={about} onChanged={onChange} onClose={() => setChoosing(false)} />}
      {children}
      {done && (
        <>
          <IconButton icon={Microscope} label={t("review-explore")} href={`/practice?review=${about.id}`} />
          <IconButton
            icon={Download}
            label={t("review-download")}
            href={api.reviews.pgn(about.id)}
            download
          />
        </>
      )}
    </div>
  );
}
