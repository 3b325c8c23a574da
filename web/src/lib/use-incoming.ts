import { useState } from "preact/hooks";
import { useEvent } from "./hooks";

/** Hands over a file dropped anywhere on the page, or text pasted outside a field. Tells whether a file hovers. */
export function useIncoming(receive: (source: Blob) => void): boolean {
  const [hovering, setHovering] = useState(false);
  useEvent("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setHovering(true);
  });
  useEvent("dragleave", (event) => event.relatedTarget === null && setHovering(false));
  useEvent("drop", (event) => {
    setHovering(false);
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    receive(file);
  });
  useEvent("paste", ({ target, clipboardData }) => {
    const text = clipboardData?.getData("text").trim();
    const inField = target instanceof Element && target.closest("input, textarea, dialog");
    if (text && !inField) receive(new Blob([text]));
  });
  return hovering;
}
