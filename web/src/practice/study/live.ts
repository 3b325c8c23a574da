import { useEffect, useRef, useState } from "preact/hooks";
import { useMe } from "../../app/session";
import { api, type StudyMessage, type StudyView } from "../../generated";
import { useStore } from "../../lib/store";
import { catchUp, openChapter } from "../boards/open";
import { inTurn, sending } from "../edits";
import { indexOf, pathOf } from "../tree/tree";
import { work } from "../work";
import { changeRoom, type Room, room } from "./room";

/** A socket takes 2 KiB. A longer line is followed as far as this goes. */
const LONGEST_PATH = 1800;

/** Keeps the open study up to date, and presents or follows. Tells why, once it can no longer be read. */
export function useLive(here: Room): string | undefined {
  const [now, isSending] = [useStore(work), useStore(sending).count > 0];
  const socket = useRef<ReturnType<typeof api.studies.socket>>(undefined);
  const [ended, setEnded] = useState<string>();
  const [views, setViews] = useState(0);

  function hear(message: StudyMessage) {
    if (message.type === "study") {
      showView(message.study);
      setViews((count) => count + 1);
    } else if (message.type === "edited") {
      const { revisions = {} } = room.get() ?? {};
      changeRoom({
        revisions: {
          ...revisions,
          [message.chapter]: Math.max(message.revision, revisions[message.chapter] ?? 0),
        },
      });
    } else if (message.type === "presenter") {
      const { presenter } = message;
      changeRoom({ presenter, ...(presenter?.isThisTab === false && { presenting: false }) });
    } else if (message.type === "refused" && message.problem.kind === "notFound") {
      socket.current?.close();
      setEnded(message.problem.message);
    }
  }

  useEffect(() => {
    const line = api.studies.socket(here.about.id, hear);
    socket.current = line;
    line.lost.subscribe((lost) => changeRoom({ lost }));
    line.open();
    return () => line.close();
  }, [useMe()?.id]);

  const isBehind = (here.revisions[now.id] ?? 0) > now.revision;
  useEffect(() => void (isBehind && catchUp()), [isBehind, here.revisions, now.revision, isSending]);

  // A new line starts with a view, and knows nothing of the presenting.
  const path = pathOf(now).slice(0, LONGEST_PATH);
  useEffect(() => {
    if (here.presenting) socket.current?.send({ type: "present", chapter: now.id, path });
    else if (here.presenter?.isThisTab) socket.current?.send({ type: "stop" });
  }, [here.presenting, here.presenter?.isThisTab, now.id, path, views]);

  const lead =
    here.following && !here.presenting && here.presenter?.isThisTab === false ? here.presenter : undefined;
  useEffect(() => {
    if (lead?.chapter === now.id) work.set({ ...work.get(), at: indexOf(work.get().tree, lead.path) });
    else if (lead && here.chapters.some(({ id }) => id === lead.chapter))
      openChapter(lead.chapter, lead.path).catch(() => {});
  }, [lead, now.id, now.tree, views]);
  return ended;
}

/** The first view on a line may follow a gap in the news. */
function showView(view: StudyView): void {
  const holdsOpen = (study?: StudyView) => study?.chapters.some(({ id }) => id === work.get().id);
  const instead = holdsOpen(room.get()) && !holdsOpen(view) && view.chapters[0];
  changeRoom({ ...view, ...(view.about.right === "read" && { presenting: false }) });
  // The answer to an edit that is on its way may be older than this view.
  (instead ? openChapter(instead.id) : inTurn(async () => {}).then(catchUp)).catch(() => {});
}
