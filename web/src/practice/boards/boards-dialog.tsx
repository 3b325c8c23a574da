import { FolderOpen, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { useMe } from "../../app/session";
import { Diagram } from "../../board/diagram";
import { START_FEN } from "../../board/placement";
import type { ListedBoard } from "../../generated";
import { t } from "../../i18n";
import { dotted, formatDate, isolated } from "../../i18n/format";
import { writeMoves } from "../../i18n/notation";
import { useLoad, useTask } from "../../lib/hooks";
import { Button, IconButton } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Await, Empty, Problem } from "../../ui/states";
import { ChoiceList } from "../choice-list";
import type { Work } from "../work";
import { listBoards, removeBoard, reopen } from "./open";

/** Every board that the user has worked on, to reopen or delete. */
export function BoardsDialog({ now, onClose }: { now: Work; onClose(): void }) {
  const boards = useLoad(listBoards);
  const task = useTask();
  const row = (board: ListedBoard) => (
    <Row
      key={board.id}
      board={board}
      isOpen={board.id === now.id}
      onOpen={() => task.run(() => reopen(board.id).then(onClose))}
      onRemove={() => task.run(() => removeBoard(board.id).then(boards.reload))}
    />
  );
  return (
    <Dialog title={t("boards-title")} onClose={onClose}>
      {useMe() === null && <p class="muted">{t("boards-in-tab")}</p>}
      <Await loaded={boards}>
        {(list) =>
          list.length === 0 ? (
            <Empty icon={FolderOpen} message={t("boards-none")} />
          ) : (
            <ChoiceList class="board-choices" rows={list.map(row)} />
          )
        }
      </Await>
      <a href="/studies">{t("study-to-list")}</a>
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
  const players = (White || Black) && t("players", { white: White ?? "?", black: Black ?? "?" });
  const title =
    players ||
    Event ||
    (summary.beginning && isolated(writeMoves(summary.beginning))) ||
    (summary.fen === START_FEN ? t("practice-unnamed-start") : t("practice-unnamed-set-up"));
  if (removing)
    return (
      <li>
        <p class="grow">{t("boards-really-remove", { title })}</p>
        <Button kind="small" label={t("cancel")} onClick={() => setRemoving(false)} />
        <Button kind="small destructive" label={t("delete")} onClick={onRemove} />
      </li>
    );
  return (
    <li>
      <button type="button" class="flat saved-board" aria-current={isOpen} onClick={onOpen}>
        <Diagram fen={summary.fen} />
        <span>
          <strong>{title}</strong>
          <span class="small muted">
            {dotted(
              t("count-moves", { count: summary.moves }),
              isOpen ? t("boards-is-open") : formatDate(usedAt),
            )}
          </span>
        </span>
      </button>
      <IconButton icon={Trash2} label={t("boards-remove", { title })} onClick={() => setRemoving(true)} />
    </li>
  );
}
