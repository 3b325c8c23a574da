import { Lock } from "lucide-preact";
import { session } from "../app/session";
import type { Session, SiteSettings } from "../generated";
import { http } from "../lib/http";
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
        <>
          <SiteSwitches current={current} />
          <Accounts self={current.user.name} />
        </>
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
  function change(settings: SiteSettings) {
    session.set({ ...current, settings });
    http.put("/app/admin/settings", settings).catch((error) => {
      session.set(current);
      toastFailure(error);
    });
  }
  return (
    <Section title={words.site} intro={current.lanUrl && words.reachedAt(current.lanUrl)}>
      {(["registration", "guests", "chat"] as const).map((name) => (
        <Switch
          key={name}
          {...words.switches[name]}
          checked={current.settings[name]}
          onChange={(on) => change({ ...current.settings, [name]: on })}
        />
      ))}
    </Section>
  );
}
