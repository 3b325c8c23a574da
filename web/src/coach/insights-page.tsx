import "./insights.css";
import { ChartColumn } from "lucide-preact";
import { api, type InsightsView, type RateView } from "../generated";
import { t } from "../i18n";
import { formatDate, formatPercent } from "../i18n/format";
import { Button } from "../ui/button";
import { Page, Section } from "../ui/page";
import { Await, Empty } from "../ui/states";
import { useOwn } from "./overview";
import { PracticeLinks } from "./weaknesses";

type Row = [label: string, figure: RateView];

export function InsightsPage() {
  const insights = useOwn<InsightsView | null>(api.coach.insights, null);
  const { games = 0, leastGames = 1 } = insights.value ?? {};
  const intro = games >= leastGames && t("insights-intro", { games });
  return (
    <Page title={t("insights-title")} intro={intro}>
      <Await loaded={insights}>
        {(value) =>
          value && games >= leastGames ? (
            <Insights {...value} />
          ) : (
            <div class="card">
              <Empty
                icon={ChartColumn}
                message={value ? t("insights-too-few", { games, least: leastGames }) : t("weakness-none")}
              >
                <Button label={t("weakness-to-coach")} href="/coach" />
              </Empty>
            </div>
          )
        }
      </Await>
    </Page>
  );
}

function Insights({ findings, next, periods, phases, tempos, kinds, openings }: InsightsView) {
  const dated = periods.map(([until, figure]): Row => [formatDate(until), figure]);
  return (
    <div class="insights">
      <Section title={t("insights-findings")}>
        {findings.length === 0 && <p class="muted">{t("insights-no-findings")}</p>}
        {findings.map((finding) => (
          <p key={finding}>{finding}</p>
        ))}
      </Section>
      <Section title={t("insights-next")}>
        {next ? (
          <div class="stack tight">
            <h3>{next.title}</h3>
            <p>{next.reason}</p>
            <PracticeLinks {...next} />
          </div>
        ) : (
          <p class="muted">{t("insights-no-habit")}</p>
        )}
      </Section>
      <Section title={t("insights-trend")} intro={t("insights-trend-intro")}>
        <Plot rows={dated.length > 1 ? dated : []} upright />
      </Section>
      <Section title={t("insights-kinds")} intro={t("insights-kinds-intro")}>
        <Plot rows={kinds} />
      </Section>
      <Section title={t("insights-phases")} intro={t("insights-mistakes")}>
        <Plot rows={phases} />
      </Section>
      <Section title={t("insights-time")} intro={t("insights-mistakes")}>
        <Plot rows={tempos} lacking={t("insights-no-clocks")} />
      </Section>
      <Section title={t("insights-openings")} intro={t("insights-openings-intro")}>
        <Plot rows={openings} top={1} lacking={t("insights-no-openings")} />
      </Section>
    </div>
  );
}

interface PlotProps {
  rows: Row[];
  /** The end of the scale, if it is not the greatest value. */
  top?: number;
  upright?: boolean;
  lacking?: string;
}

/** Bars, each with a line for the range that the games leave likely. */
function Plot({ rows, top, upright, lacking = t("insights-more-games") }: PlotProps) {
  if (rows.length === 0) return <p class="muted">{lacking}</p>;
  const scale = top ?? Math.max(...rows.map(([, { high }]) => high));
  const part = (value: number) => `${(100 * value) / scale}%`;
  return (
    <ul class={upright ? "plot upright" : "plot"}>
      {rows.map(([label, { rate, low, high, games }], index) => {
        const range = t("insights-range", { low: formatPercent(low), high: formatPercent(high), games });
        return (
          <li key={index}>
            <span>{label}</span>
            <b class="numeric">{formatPercent(rate)}</b>
            <div
              role="img"
              aria-label={range}
              title={range}
              style={{ "--rate": part(rate), "--low": part(low), "--high": part(high) }}
            />
          </li>
        );
      })}
    </ul>
  );
}
