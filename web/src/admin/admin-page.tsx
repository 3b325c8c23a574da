import "./admin.css";
import { Lock } from "lucide-preact";
import { useRef } from "preact/hooks";
import { session } from "../app/session";
import { api, type Session, type SiteSettings } from "../generated";
import { t } from "../i18n";
import { useStore } from "../lib/store";
import { Switch } from "../ui/controls";
import { Page, Section } from "../ui/page";
import { Empty } from "../ui/states";
import { toastFailure } from "../ui/toasts";
import { Accounts } from "./accounts";
import { Backups } from "./backups";
import { SetupOffer } from "./offer";
import { Room } from "./room";

export function AdminPage() {
  const current = useStore(session);
  return (
    <Page title={t("admin-title")} width="medium">
      {current?.user?.admin ? (
        <div class="admin">
          <Room />
          <SiteSwitches current={current} />
          <Backups />
          <Accounts self={current.user.name} />
        </div>
      ) : (
        <div class="card">
          <Empty icon={Lock} message={t("admin-forbidden")}>
            <SetupOffer />
          </Empty>
        </div>
      )}
    </Page>
  );
}

function SiteSwitches({ current }: { current: Session }) {
  const asked = useRef(0);
  function show(settings: Partial<SiteSettings>) {
    const now = session.get();
    if (now) session.set({ ...now, settings: { ...now.settings, ...settings } });
  }
  // Only the switch that was clicked is sent, and the answer puts the others right.
  function change(name: keyof SiteSettings, on: boolean) {
    const turn = ++asked.current;
    show({ [name]: on });
    api.admin.changeSettings({ [name]: on }).then(
      (settings) => turn === asked.current && show(settings),
      (error) => {
        show({ [name]: !on });
        toastFailure(error);
      },
    );
  }
  return (
    <Section title={t("admin-site")}>
      {(["registration", "guests", "chat"] as const).map((name) => (
        <Switch
          key={name}
          label={t(`site-switch-${name}`)}
          hint={t(`site-switch-${name}-hint`)}
          checked={current.settings[name]}
          onChange={(on) => change(name, on)}
        />
      ))}
      <p class="muted small">{t("admin-privacy")}</p>
    </Section>
  );
}
