import "./tournaments.css";
import { Plus, Trophy } from "lucide-preact";
import { useMe } from "../app/session";
import { api, type ListedTournament } from "../generated";
import { t } from "../i18n";
import { dotted } from "../i18n/format";
import { useLoad } from "../lib/hooks";
import { Button } from "../ui/button";
import { Page, Section } from "../ui/page";
import { Await, Empty } from "../ui/states";
import { describeFormat, timeText } from "./describe";
import { useTicks } from "./hall";

const REFRESH_MS = 10_000;
const STAGES = ["running", "upcoming", "finished"] as const;

export function ListPage() {
  const me = useMe();
  const all = useLoad(() => api.tournaments.list(), `${me?.id} ${useTicks(REFRESH_MS)}`);
  const create = !me?.class && (
    <Button kind="primary" icon={Plus} href="/tournaments/new" label={t("event-new")} />
  );
  return (
    <Page title={t("shell-tournaments")} intro={t("event-intro")} actions={create} width="medium">
      <Await loaded={all}>
        {(list) =>
          list.length === 0 ? (
            <div class="card">
              <Empty icon={Trophy} message={t("event-none")} />
            </div>
          ) : (
            STAGES.map((stage) => (
              <Group
                key={stage}
                title={t(`event-stage-${stage}`)}
                list={list.filter(({ summary }) => summary.stage === stage)}
              />
            ))
          )
        }
      </Await>
    </Page>
  );
}

function Group({ title, list }: { title: string; list: ListedTournament[] }) {
  if (list.length === 0) return null;
  return (
    <Section title={title}>
      <ul class="list">
        {list
          .toSorted((a, b) => Number(b.isOwn) - Number(a.isOwn))
          .map(({ id, isOwn, summary: { name, format, clock, players, startsAt } }) => (
            <li key={id}>
              <div class="grow">
                <a class="event-name" href={`/tournaments/${id}`}>
                  {name}
                </a>
                <p class="muted small">
                  {dotted(
                    describeFormat(format, clock),
                    t("event-count-players", { count: players }),
                    startsAt && timeText(startsAt),
                  )}
                </p>
              </div>
              {isOwn && <span class="badge accent">{t("event-yours")}</span>}
            </li>
          ))}
      </ul>
    </Section>
  );
}
