import { playSound } from "../../board/sounds";
import { useTimeout } from "../../lib/hooks";
import { editOrSay } from "../edits";
import { type Work, work } from "../work";

/** Tells the server when the running clock reaches zero. It knows where the game stands, whatever is being looked at. */
export function useFlag({ id, clocks }: Work, mayEdit: boolean): void {
  const fallsAt = !mayEdit ? null : clocks?.running && Math.ceil(clocks.since + clocks.left[clocks.running]);
  async function flag() {
    await editOrSay({ type: "flag" }, work.get(), Math.max(Date.now(), fallsAt ?? 0));
    if (work.get().ended) playSound("end");
  }
  useTimeout(fallsAt && fallsAt - Date.now(), flag, [id, fallsAt]);
}
