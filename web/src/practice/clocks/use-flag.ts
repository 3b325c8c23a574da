import { useEffect } from "preact/hooks";
import { playSound } from "../../board/sounds";
import { editOrSay } from "../edits";
import { type Work, work } from "../work";

/** Tells the server when the running clock reaches zero. It knows where the game stands, whatever is being looked at. */
export function useFlag({ id, clocks }: Work): void {
  const fallsAt = clocks?.running && Math.ceil(clocks.since + clocks.left[clocks.running]);
  useEffect(() => {
    if (!fallsAt) return;
    const timer = setTimeout(async () => {
      await editOrSay({ type: "flag" }, work.get(), Math.max(Date.now(), fallsAt));
      if (work.get().ended) playSound("end");
    }, fallsAt - Date.now());
    return () => clearTimeout(timer);
  }, [id, fallsAt]);
}
