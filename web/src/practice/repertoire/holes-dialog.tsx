import { CircleCheckBig } from "lucide-preact";
import { ensurePlayer } from "../../app/session";
import { Diagram } from "../../board/diagram";
import { api, type RepertoireHole } from "../../generated";
import { t } from "../../i18n";
import { writeMoves } from "../../i18n/notation";
import { useLoad, useTask } from "../../lib/hooks";
import { Dialog } from "../../ui/dialog";
import { Await, Empty, Problem } from "../../ui/states";
import { openChapter } from "../boards/open";
import { ChoiceList } from "../choice-list";
import { editOrSay } from "../edits";
import { stopFollowing, useRoom } from "../study/room";
import type { Work } from "../work";
import { describeChance } from "./chance";

/** Choosing a hole plays its reply, so that the user's next move is the answer. */
export function HolesDialog({ now, onClose }: { now: Work; onClose(): void }) {
  const holes = useLoad(() => ensurePlayer().then(() => api.repertoire.holes(now.study ?? "")));
  const [{ mayEdit }, task] = [useRoom(), useTask()];
  async function fill({ place, reply }: RepertoireHole) {
    stopFollowing();
    await openChapter(place.chapter, place.path);
    if (mayEdit) await editOrSay({ type: "play", text: reply.uci });
    onClose();
  }
  const row = (hole: RepertoireHole) => (
    <li key={hole.place.chapter + hole.place.path + hole.reply.uci}>
      <button type="button" class="flat saved-board" onClick={() => task.run(() => fill(hole))}>
        <Diagram {...hole.reply.position} orientation={now.orientation} />
        <span>
          <strong>
            <bdi dir="ltr">{writeMoves(hole.line)}</bdi>
          </strong>
          <span class="small muted">{describeChance(hole.chance)}</span>
        </span>
      </button>
    </li>
  );
  return (
    <Dialog title={t("repertoire-holes")} onClose={onClose}>
      <p class="muted">{t("repertoire-holes-intro")}</p>
      <Await loaded={holes}>
        {(list) =>
          list.length === 0 ? (
            <Empty icon={CircleCheckBig} message={t("repertoire-holes-none")} />
          ) : (
            <ChoiceList class="board-choices" rows={list.map(row)} />
          )
        }
      </Await>
      <Problem message={task.error} />
    </Dialog>
  );
}
