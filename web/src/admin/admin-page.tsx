import "./admin.css";
import { Lock } from "lucide-preact";
import { useRef } from "preact/hooks";
import { session } from "../app/session";
import { api, type Session, type SiteSettings } from "../generated";
import { useStore } from "../lib/store";
import { Switch } from "../ui/controls";
import { Page, Section } from "../ui/page";
import { Empty, Loading } from "../ui/states";
import { toastFailure } from "../ui/toasts";
import { words } from "../words/admin";
import { Accounts } from "./accounts";

export function AdminPage() {
  const current = useStore(session);
  if (!current) return <Loading />;
  return (
    <Page title={words.title} width="medium">
      {current.user?.admin ? (
        <div class="admin">
          <SiteSwitches current={current} />
          <Accounts self={current.user.name} />
        </div>
      ) : (
        <div class="card">
          <Empty icon={Lock} message={words.forbidden}>
            <code>{words.command}</code>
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
    <Section title={words.site} intro={current.lanUrl && words.reachedAt(current.lanUrl)}>
      {(["registration", "guests", "chat"] as const).map((name) => (
        <Switch
          key={name}
          {...words.switches[name]}
          checked={current.settings[name]}
          onChange={(on) => change(name, on)}
        />
      ))}
      <p class="muted small">{words.privacy}</p>
    </Section>
  );
}
