import { X } from "lucide-preact";
import { api, type FileImport } from "../generated";
import { t } from "../i18n";
import { dotted, formatPercent } from "../i18n/format";
import { useStore } from "../lib/store";
import { IconButton } from "../ui/button";
import { Section } from "../ui/page";
import { Meter } from "../ui/states";
import { toastFailure } from "../ui/toasts";
import { sending, stopSending } from "./uploads";

/** The files that are on their way, and what became of the last ones. */
export function Imports({ imports, onChange }: { imports: FileImport[]; onChange(): void }) {
  const own = useStore(sending);
  if (imports.length === 0) return null;
  function remove(id: string) {
    stopSending(id);
    api.library.removeImport(id).then(onChange, toastFailure);
  }
  return (
    <Section title={t("library-imports")}>
      <ul class="list">
        {imports.map((it) => (
          <li key={it.id}>
            <Report {...it} isStalled={it.state === "uploading" && !own.includes(it.id)} />
            <IconButton
              icon={X}
              label={t(it.state === "done" ? "library-import-dismiss" : "library-import-cancel", {
                file: it.file,
              })}
              onClick={() => remove(it.id)}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Report({
  file,
  state,
  percent,
  added,
  known,
  failed,
  faults,
  remark,
  isStalled,
}: FileImport & { isStalled: boolean }) {
  return (
    <div class="grow stack tight">
      <b class="one-line">{file}</b>
      {state !== "done" && <Meter share={percent / 100} />}
      <p class="small" role={state === "done" ? "status" : undefined}>
        {dotted(
          state !== "done" &&
            t(`library-import-${isStalled ? "stalled" : state}`, { share: formatPercent(percent / 100) }),
          (state === "done" || added > 0) && t("library-import-added", { count: added }),
          known > 0 && t("library-import-known", { count: known }),
        )}
      </p>
      {remark && <p class="notice warning small">{remark}</p>}
      {failed > 0 && (
        <details class="small library-faults">
          <summary class="bad">{t("library-import-failed", { count: failed })}</summary>
          <ul>
            {faults.map(([number, reason]) => (
              <li key={number}>{t("library-import-fault", { number, reason })}</li>
            ))}
            {failed > faults.length && <li>{t("library-import-more", { count: failed - faults.length })}</li>}
          </ul>
        </details>
      )}
    </div>
  );
}
