import { api } from "../generated";
import { createStore } from "../lib/store";
import { address, navigate } from "./router";
import { session } from "./session";

/** The id of the game or the question that the pupil was last called to. */
export const summonedTo = createStore<string | undefined>(undefined);
let asked = 0;

/** Takes a pupil to where the lesson is. Unless the teacher `insists`, they are taken there only once. */
export async function followLesson(insists: boolean): Promise<void> {
  if (!session.get()?.user?.class) return;
  const own = ++asked;
  // A line that has failed comes back with a greeting, which asks again.
  const summons = await api.lesson.summons().catch(() => undefined);
  if (own !== asked || summons === undefined) return;
  const [id, page] =
    summons && "game" in summons ? [summons.game, `/game/${summons.game}`] : [summons?.question, "/question"];
  const isNew = id !== summonedTo.get();
  summonedTo.set(id);
  if (id && (isNew || insists) && address.get().pathname !== page) navigate(page);
}
