import "../tournaments.css";
import "./print.css";
import { ArrowLeft, Printer } from "lucide-preact";
import { useState } from "preact/hooks";
import { navigate, type PageProps } from "../../app/router";
import { api, type RoundView } from "../../generated";
import { t } from "../../i18n";
import { dotted, formatDate } from "../../i18n/format";
import { useLoad } from "../../lib/hooks";
import { Button, IconButton } from "../../ui/button";
import { labels, Select } from "../../ui/controls";
import { useTitle } from "../../ui/page";
import { Await } from "../../ui/states";
import { BoardTable } from "../board-table";
import { describeFormat, tieBreakName } from "../describe";
import { type HallProps, useHall } from "../hall";
import { Count } from "../settings-fields";
import { Standings } from "../standings";
import { Certificates, CrossTable, Slips } from "./sheets";

const SHEETS = ["pairings", "slips", "standings", "crossTable", "certificates"] as const;
const ARENA_SHEETS = ["standings", "certificates"] as const;

export function PrintPage({ params, query }: PageProps) {
  return (
    <Await loaded={useHall(params.id ?? "")}>
      {(hall) => <Loaded hall={hall} wanted={query.get("sheet")} />}
    </Await>
  );
}

function Loaded({ hall, wanted }: HallProps & { wanted: string | null }) {
  const rounds = useLoad(() => api.tournaments.rounds(hall.view.id), `${hall.view.number}`);
  return <Await loaded={rounds}>{(all) => <Sheet hall={hall} rounds={all} wanted={wanted} />}</Await>;
}

function Sheet({ hall, rounds, wanted }: HallProps & { rounds: RoundView[]; wanted: string | null }) {
  const { id, settings, tieBreaks } = hall.view;
  const sheets = hall.isArena || rounds.length === 0 ? ARENA_SHEETS : SHEETS;
  const sheet = sheets.find((known) => known === wanted) ?? sheets[0];
  const [number, setNumber] = useState(0);
  const [places, setPlaces] = useState<number | null>(3);
  const round = sheet === "pairings" || sheet === "slips" ? rounds.at(number - 1) : undefined;
  const date = formatDate((round ?? rounds.at(-1))?.startedAt ?? hall.now());
  const title = round ? t("event-round", { round: round.number }) : t(`event-sheet-${sheet}`);
  useTitle(dotted(settings.name, title));
  return (
    <div class="page print-page">
      <div class="print-controls">
        <IconButton icon={ArrowLeft} label={t("event-back")} href={`/tournaments/${id}`} />
        <Select
          label={t("event-what-to-print")}
          options={labels(sheets, (known) => t(`event-sheet-${known}`))}
          value={sheet}
          onChange={(chosen) => navigate(`?sheet=${chosen}`, { replace: true })}
        />
        {round && (
          <Select
            label={t("event-which-round")}
            options={Object.fromEntries(rounds.map((known) => [known.number, String(known.number)]))}
            value={String(round.number)}
            onChange={(chosen) => setNumber(Number(chosen))}
          />
        )}
        {sheet === "certificates" && <Count label={t("event-places")} value={places} onInput={setPlaces} />}
        <Button kind="primary" icon={Printer} onClick={() => print()} label={t("event-print")} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone a wide sheet scrolls, also by the keyboard */}
      <div class="paper" data-sheet={sheet} tabIndex={0}>
        <header>
          <h1>{settings.name}</h1>
          <p>{dotted(title, describeFormat(settings.format, settings.clock), date)}</p>
        </header>
        {round && sheet === "pairings" && <BoardTable hall={hall} boards={round.boards} byes={round.byes} />}
        {round && sheet === "slips" && <Slips hall={hall} round={round} />}
        {sheet === "standings" && <Standings hall={hall} />}
        {sheet === "crossTable" && <CrossTable hall={hall} rounds={rounds} />}
        {sheet === "certificates" && <Certificates hall={hall} places={places ?? Infinity} date={date} />}
        {(sheet === "standings" || sheet === "crossTable") && (
          <p class="muted small">{tieBreaks.map((code) => `${code}: ${tieBreakName(code)}`).join(" · ")}</p>
        )}
      </div>
    </div>
  );
}
