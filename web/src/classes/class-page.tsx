import "./classes.css";
import { useEffect, useRef } from "preact/hooks";
import { navigate, type PageProps } from "../app/router";
import { refreshSession, session } from "../app/session";
import { api, type ClassView } from "../generated";
import { t } from "../i18n";
import { dotted, formatList } from "../i18n/format";
import { useLoad } from "../lib/hooks";
import { Choice } from "../ui/controls";
import { Page } from "../ui/page";
import { Await } from "../ui/states";
import { type ClassProps, TABS } from "./tabs";

const REFRESH_MS = 3000;

export function ClassPage({ params }: PageProps) {
  const loaded = useLoad(() => api.classes.view(params.id ?? ""));
  // A moment without the network must not wipe what the teacher is typing.
  const last = useRef<ClassView | undefined>(undefined);
  last.current = loaded.status === 404 ? undefined : (loaded.value ?? last.current);
  useEffect(() => {
    const timer = setInterval(() => last.current && loaded.reload(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <Await loaded={last.current ? { value: last.current, reload: loaded.reload } : loaded}>
      {(view) => <ClassTabs view={view} reload={loaded.reload} wanted={params.tab} />}
    </Await>
  );
}

function ClassTabs({ view, reload, wanted }: ClassProps & { wanted?: string }) {
  useEffect(() => learnNames(view), [view]);
  const tabs = TABS.filter((tab) => tab.for !== (view.teaches ? "pupil" : "teacher"));
  const tab = tabs.find(({ name }) => name === wanted) ?? tabs[0];
  const present = view.pupils.filter((pupil) => pupil.present).length;
  const intro = dotted(
    view.archived && t("class-is-archived"),
    view.pupils.length > 0 && t("class-attendance", { present, pupils: view.pupils.length }),
    t("class-taught-by", { names: formatList(view.teachers) }),
  );
  return (
    <Page title={view.name} intro={intro}>
      {tabs.length > 1 && (
        <Choice
          label={t("class-sections")}
          hideLabel
          options={tabs.map(({ name, label }) => ({ value: name, label }))}
          value={tab?.name}
          onChange={(name) => navigate(`/classes/${view.id}/${name}`, { replace: true })}
        />
      )}
      {tab && <tab.View view={view} reload={reload} />}
    </Page>
  );
}

/** Other pages take real names from the session, which is older than a pupil who is new or renamed. */
function learnNames({ pupils }: ClassView): void {
  const known = session.get()?.realNames;
  if (pupils.some(({ name, realName }) => realName && known?.[name] !== realName))
    void refreshSession().catch(() => {});
}
