import { useEffect } from "preact/hooks";
import type { PageProps } from "../../app/router";
import { api } from "../../generated";
import { useLoad } from "../../lib/hooks";
import { useStore } from "../../lib/store";
import { Await, Failure, Loading } from "../../ui/states";
import { openChapter } from "../boards/open";
import { studyLink } from "../links";
import { Practice } from "../practice-page";
import { work } from "../work";
import { useLive } from "./live";
import { type Room, room } from "./room";

/** Takes `?chapter=` and `path=`. */
export function StudyPage({ params: { id = "" }, query }: PageProps) {
  const loaded = useLoad(async () => {
    const view = await api.studies.view(id);
    const wanted = view.chapters.find((chapter) => chapter.id === query.get("chapter"));
    await openChapter((wanted ?? view.chapters[0])?.id ?? id, wanted && query.get("path"));
    return view;
  });
  useEffect(() => {
    if (loaded.value)
      room.set({
        ...loaded.value,
        revisions: {},
        presenter: null,
        presenting: false,
        following: true,
        lost: false,
      });
    return () => room.set(undefined);
  }, [loaded.value]);
  const here = useStore(room);
  return <Await loaded={loaded}>{() => (here ? <OpenStudy here={here} /> : <Loading />)}</Await>;
}

function OpenStudy({ here }: { here: Room }) {
  const ended = useLive(here);
  const { id, study } = useStore(work);
  useEffect(() => {
    if (study === here.about.id) history.replaceState(history.state, "", studyLink({ study, chapter: id }));
  }, [id]);
  if (ended) return <Failure error={ended} status={404} reload={() => {}} />;
  return study === here.about.id ? <Practice /> : <Loading />;
}
