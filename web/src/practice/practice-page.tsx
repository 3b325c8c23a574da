import "./practice.css";
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { navigate, type PageProps } from "../app/router";
import { Board } from "../board/board";
import { BoardLayout } from "../board/layout";
import { MoveInput } from "../board/move-input";
import { opposite } from "../board/placement";
import { PlayerBar } from "../board/player-bar";
import type { Color } from "../generated";
import { t } from "../i18n";
import { useEvent, useLoad } from "../lib/hooks";
import { useStore } from "../lib/store";
import { useIncoming } from "../lib/use-incoming";
import { Explorer } from "../library/explorer";
import { Await } from "../ui/states";
import { BoardsDialog } from "./boards/boards-dialog";
import { catchUp, load, openLink, SOURCES } from "./boards/open";
import { ClockDialog } from "./clocks/clock-dialog";
import { notedReading, reading } from "./clocks/clocks";
import { useFlag } from "./clocks/use-flag";
import { sending } from "./edits";
import { EnginePanel, EvaluationBar, engineArrows } from "./engine/engine-panel";
import { engineSettings, useEvaluation } from "./engine/use-evaluation";
import { ExportDialog } from "./exchange/export-dialog";
import { EncodingDialog, ImportDialog } from "./exchange/import-dialog";
import { studyLink } from "./links";
import { MoveBar, Navigation, show } from "./navigation";
import { PeopleMoves } from "./people/people-moves";
import { HolesDialog } from "./repertoire/holes-dialog";
import { Status } from "./status";
import { AddChaptersDialog } from "./study/add-dialog";
import { ChaptersDialog } from "./study/chapters-dialog";
import { StudyHeading } from "./study/heading";
import { HistoryDialog } from "./study/history-dialog";
import { useRoom } from "./study/room";
import { KeepDialog, SettingsDialog } from "./study/settings";
import { ShareDialog } from "./study/share-dialog";
import { type DialogName, Tools } from "./tools";
import { CommentDialog } from "./tree/comment-dialog";
import { MoveTree } from "./tree/move-tree";
import { nodeAt } from "./tree/tree";
import { useDrawing } from "./use-drawing";
import { useMoves } from "./use-moves";
import { type Work, work } from "./work";

const DIALOGS: Record<DialogName, ComponentType<{ now: Work; source?: Blob; onClose(): void }>> = {
  boards: BoardsDialog,
  encoding: EncodingDialog,
  import: ImportDialog,
  export: ExportDialog,
  clocks: ClockDialog,
  comment: CommentDialog,
  keep: KeepDialog,
  addChapters: AddChaptersDialog,
  chapters: ChaptersDialog,
  history: HistoryDialog,
  holes: HolesDialog,
  settings: SettingsDialog,
  share: ShareDialog,
};

export function PracticePage({ query }: PageProps) {
  return SOURCES.some((name) => query.has(name)) ? <FromLink query={query} /> : <Stored />;
}

/** The link is used once and then dropped, so that a reload keeps the moves made since. */
function FromLink({ query }: Pick<PageProps, "query">) {
  const opened = useLoad(
    () => openLink(query).then(() => navigate("/practice", { replace: true })),
    String(query),
  );
  return <Await loaded={opened}>{() => null}</Await>;
}

function Stored() {
  const loaded = useLoad(() => load().then(() => true));
  return <Await loaded={loaded}>{() => <OwnBoard />}</Await>;
}

/** Keeps this tab with its board through a reload, and brings it up to date when the user comes back to it. */
function OwnBoard() {
  const { id, study, isPlaceholder } = useStore(work);
  useEffect(() => {
    if (study) navigate(studyLink({ study, chapter: id }), { replace: true });
    else if (!isPlaceholder) history.replaceState({ ...history.state, board: id }, "");
  }, [id, study, isPlaceholder]);
  const onReturn = () => document.hidden || catchUp();
  useEvent("focus", onReturn);
  useEvent("visibilitychange", onReturn);
  useEvent("online", onReturn);
  return study ? null : <Practice />;
}

/** The board with all that is around it, for the practice page and for a study. */
export function Practice() {
  const now = useStore(work);
  const { here, mayEdit } = useRoom();
  const drawing = useDrawing(now, mayEdit);
  const engine = useStore(engineSettings);
  const moves = useMoves(now);
  const { situation, attempt } = moves;
  const ending = situation?.ending ?? undefined;
  const opinion = useEvaluation(engine.on && situation && !ending ? moves.line : undefined);
  const [dialog, setDialog] = useState<{ name: DialogName; source?: Blob }>();
  const Dialog = dialog && DIALOGS[dialog.name];
  const hovering = useIncoming(
    (source) => mayEdit && setDialog({ name: here ? "addChapters" : "import", source }),
  );
  const open = (name: DialogName) => setDialog({ name });
  const isSending = useStore(sending).count > 0;
  useFlag(now, mayEdit);

  const { position } = attempt.board;
  const hasPlayers = !here || now.clocks || playerName(now, "white") || playerName(now, "black");
  const bar = (color: Color) =>
    hasPlayers && (
      <PlayerBar
        caption={color === position.turn && !ending ? t("practice-to-move") : ""}
        color={color}
        position={position}
        clock={now.clocks ? reading(now.clocks) : notedReading(now, color)}
      >
        <span class="one-line">{playerName(now, color) ?? t("color-name", { color })}</span>
      </PlayerBar>
    );
  const board = (
    <Board
      {...attempt.board}
      {...drawing.board}
      orientation={now.orientation}
      shapes={attempt.busy ? [] : [...drawing.shapes, ...(engine.arrows ? engineArrows(opinion) : [])]}
    >
      {hovering && <p class="drop-here">{t("practice-import-drop")}</p>}
    </Board>
  );
  return (
    <div class="practice" aria-busy={!situation || attempt.busy || isSending}>
      <BoardLayout
        title={here?.about.name ?? t("practice-title")}
        board={board}
        gauge={engine.on && <EvaluationBar opinion={opinion} ending={ending} orientation={now.orientation} />}
        top={bar(opposite(now.orientation))}
        bottom={bar(now.orientation)}
      >
        {here && <StudyHeading here={here} chapter={now.id} onOpen={open} />}
        <EnginePanel opinion={opinion} ending={ending} onPlay={attempt.board.onMove} />
        <PeopleMoves
          line={situation && !ending ? moves.line : undefined}
          turn={position.turn}
          onPlay={attempt.board.onMove}
        />
        <Explorer
          fen={nodeAt(now.tree, now.at).position.fen}
          variant={now.tree.variant}
          color={now.orientation}
          onPlay={attempt.board.onMove}
        />
        <MoveBar now={now} over={Boolean(ending)} pen={drawing.pen} onOpen={open} />
        <MoveTree tree={now.tree} at={now.at} onShow={show} />
        <Status now={now} moves={moves} onEncoding={() => open("encoding")} />
        <Navigation now={now} />
        <MoveInput onMove={attempt.type} />
        <Tools now={now} over={Boolean(ending)} onOpen={open} />
      </BoardLayout>
      {Dialog && <Dialog now={now} source={dialog?.source} onClose={() => setDialog(undefined)} />}
    </div>
  );
}

function playerName({ tree }: Work, color: Color): string | undefined {
  const name = tree.tags.find(([tag]) => tag.toLowerCase() === color)?.[1];
  return name && name !== "?" ? name : undefined;
}
