import { Download, Presentation, Printer, Settings } from "lucide-preact";
import { useState } from "preact/hooks";
import { navigate } from "../app/router";
import { api } from "../generated";
import { rich, t } from "../i18n";
import { useLoad } from "../lib/hooks";
import { Confirmed } from "../ui/act";
import { Button } from "../ui/button";
import { CopyField } from "../ui/controls";
import { FormDialog } from "../ui/form";
import { QrCode } from "../ui/qr-code";
import { Await } from "../ui/states";
import type { HallProps } from "./hall";
import { SettingsFields } from "./settings-fields";

/** The link, the projector, paper and files. */
export function Room({ hall }: HallProps) {
  const { id, isOrganiser, settings } = hall.view;
  const link = useLoad(() => api.tournaments.link(id));
  const [revising, setRevising] = useState(false);
  const files = Object.entries({
    PGN: api.tournaments.pgn(id),
    CSV: api.tournaments.csv(id),
    ...(!hall.isArena && { TRF: api.tournaments.trf(id) }),
  });
  const remove = () => api.tournaments.delete(id).then(() => navigate("/tournaments", { replace: true }));
  return (
    <>
      <div class="row">
        <Button icon={Presentation} href={`/tournaments/${id}/projector`} label={t("event-projector")} />
        <Button icon={Printer} href={`/tournaments/${id}/print`} label={t("event-print")} />
        {files.map(([label, href]) => (
          <Button key={label} icon={Download} label={label} href={href} download />
        ))}
      </div>
      <Await loaded={link}>
        {({ url, qrSvg, localOnly }) => (
          <div class="event-link">
            <QrCode svg={qrSvg} />
            <div class="stack tight grow">
              <p>{t(`event-admission-${settings.admission}-hint`)}</p>
              <CopyField label={t("event-link")} text={url} />
              {localOnly && (
                <p class="notice warning small">
                  {rich("invite-local-only", { page: <a href="/admin">{t("admin-title")}</a> })}
                </p>
              )}
            </div>
          </div>
        )}
      </Await>
      {isOrganiser && (
        <div class="row spread">
          <Button icon={Settings} onClick={() => setRevising(true)} label={t("event-settings")} />
          <Confirmed label={t("event-delete")} warning={t("event-delete-warning")} run={remove} />
        </div>
      )}
      {revising && <SettingsDialog hall={hall} onClose={() => setRevising(false)} />}
    </>
  );
}

function SettingsDialog({ hall, onClose }: HallProps & { onClose(): void }) {
  const [settings, setSettings] = useState(hall.view.settings);
  return (
    <FormDialog
      title={t("event-settings")}
      action={t("save")}
      onSubmit={() => hall.decide({ type: "revise", settings })}
      onClose={onClose}
    >
      <SettingsFields settings={settings} onChange={setSettings} />
    </FormDialog>
  );
}
