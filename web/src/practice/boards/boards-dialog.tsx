import { FolderOpen, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { useMe } from "../../app/session";
import { Diagram } from "../../board/diagram";
import { START_FEN } from "../../board/placement";
import type { ListedBoard } from "../../generated";
import { useLoad, useTask } from "../../lib/hooks";
import { IconButton } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { Await, Empty, Problem } from "../../ui/states";
import { common, date } from "../../words/common";
import { words as all } from "../../words/practice";
import { listBoards, removeBoard, reopen } from "./open";

const words = all.boards;
const PAGE = 20;

/** Every board that the user has worked on, to reopen or delete. */
export function BoardsDialog({ current, onClose }: { current: string; onClose(): void }) {
  const boards = useLoad(listBoards);
  const [shown, setShown] = useState(PAGE);
  const task = useTask();
  const row = (board: ListedBoard) => (
    <Row
      key={board.id}
      board={board}
      isOpen={board.id === current}
      onOpen={() => task.run(() => reopen(board.id).then(onClose))}
      onRemove={() => task.run(() => removeBoard(board.id).then(boards.reload))}
    />
  );
  return (
    <Dialog title={words.title} onClose={onClose}>
      {useMe() === null && <p class="muted">{words.inTab}</p>}
      <Await loaded={boards}>
        {(list) =>
          list.length === 0 ? (
            <Empty icon={FolderOpen} message={words.none} />
          ) : (
            <ul class="game-choices board-choices">
              {list.slice(0, shown).map(row)}
              {list.length > shown && (
                <li>
                  <button type="button" onClick={() => setShown(shown + PAGE)}>
                    {all.importing.showMore}
                  </button>
                </li>
              )}
            </ul>
          )
        }
      </Await>
      <Problem message={task.error} />
    </Dialog>
  );
}

interface RowProps {
  board: ListedBoard;
  isOpen: boolean;
  onOpen(): void;
  onRemove(): void;
}

function Row({ board: { summary, usedAt }, isOpen, onOpen, onRemove }: RowProps) {
  const [removing, setRemoving] = useState(false);
  const { White, Black, Event } = Object.fromEntries(summary.tags);
  const players = (White || Black) && all.importing.players(White ?? "?", Black ?? "?");
  const title =
    players ||
    Event ||
    summary.beginning ||
    (summary.fen === START_FEN ? all.unnamed.start : all.unnamed.setUp);
  if (removing)
    return (
      <li>
        <p class="grow">{words.reallyRemove(title)}</p>
        <button type="button" class="button small" onClick={() => setRemoving(false)}>
          {common.cancel}
        </button>
        <button type="button" class="button small destructive" onClick={onRemove}>
          {words.removeNow}
        </button>
      </li>
    );
  return (
    <li>
      <button type="button" class="board-choice" aria-current={isOpen} onClick={onOpen}>
        <Diagram fen={summary.fen} />
        <span>
          <strong>{title}</strong>
          <span class="small muted">
            {[all.importing.length(summary.moves), isOpen ? words.isOpen : date(usedAt)].join(" · ")}
          </span>
        </span>
      </button>
      <IconButton icon={Trash2} label={words.remove(title)} onClick={() => setRemoving(true)} />
    </li>
  );
}
