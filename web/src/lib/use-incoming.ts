import { useEffect, useState } from "preact/hooks";
import { useLatest } from "./hooks";

/** Hands over a file dropped anywhere on the page, or text pasted outside a field. Tells whether a file hovers. */
export function useIncoming(receive: (source: Blob) => void): boolean {
  const [hovering, setHovering] = useState(false);
  const latest = useLatest(receive);
  useEffect(() => {
    const listening = new AbortController();
    const on = <Name extends keyof DocumentEventMap>(
      name: Name,
      listener: (event: DocumentEventMap[Name]) => void,
    ) => document.addEventListener(name, listener, { signal: listening.signal });

    on("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setHovering(true);
    });
    on("dragleave", (event) => event.relatedTarget === null && setHovering(false));
    on("drop", (event) => {
      setHovering(false);
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      latest.current(file);
    });
    on("paste", ({ target, clipboardData }) => {
      const text = clipboardData?.getData("text").trim();
      const inField = target instanceof Element && target.closest("input, textarea, dialog");
      if (text && !inField) latest.current(new Blob([text]));
    });
    return () => listening.abort();
  }, [latest]);
  return hovering;
}
