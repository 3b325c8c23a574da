import { t } from "../i18n";
import { fetchFile } from "../lib/http";
import { withLocalDates } from "../lib/pgn-dates";
import { toast, toastFailure } from "./toasts";

/** Fetches what each `<a download>` to the server names. Left to itself, a browser hides a refusal or saves it as the file. */
export function followDownloads(): void {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link?.matches("[download][href^='/']")) return;
    event.preventDefault();
    download(link.href).catch(toastFailure);
  });
}

async function download(path: string): Promise<void> {
  const file = await fetchFile(path);
  if (file.size === 0) return toast(t("nothing-to-download"));
  const saved = file.name.endsWith(".pgn") ? new Blob([withLocalDates(await file.text())]) : file;
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(saved),
    download: file.name,
  });
  link.click();
  // Some browsers read the file only once the user has chosen a folder.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
