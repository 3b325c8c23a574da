const asking = new AbortController();

/** Has the browser ask before the page is left while `hasUnsaved`. Returns the way to take that back. */
export function askBeforeLeaving(hasUnsaved: () => boolean): () => void {
  const ask = (event: Event) => hasUnsaved() && event.preventDefault();
  addEventListener("beforeunload", ask, { signal: asking.signal });
  return () => removeEventListener("beforeunload", ask);
}

export function leaveWithoutAsking(): void {
  asking.abort();
}
