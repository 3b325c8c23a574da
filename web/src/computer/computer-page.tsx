import "./computer.css";
import { useState } from "preact/hooks";
import { navigate, type PageProps } from "../app/router";
import { readyToPlay } from "../app/site";
import { Diagram } from "../board/diagram";
import { BoardLayout } from "../board/layout";
import { START_FEN } from "../board/placement";
import { coachMode } from "../game/coach-mode";
import { api, type Computer, type ComputerRequest, type GameSetup } from "../generated";
import { createSavedStore, useStore } from "../lib/store";
import { SetupFields, STANDARD_SETUP } from "../play/setup-fields";
import { Choice, Switch } from "../ui/controls";
import { Form } from "../ui/form";
import { words } from "../words/computer";

const lastGame = createSavedStore<ComputerRequest>("computer", {
  computer: { type: "level", level: 3 },
  setup: { ...STANDARD_SETUP, color: "white" },
});

/** The last game's terms, under whatever the link asks for: `?fen=…&color=black&variant=chess960`. */
function firstSetup(query: URLSearchParams): GameSetup {
  const { setup } = lastGame.get();
  const [fen, color] = [query.get("fen"), query.get("color")];
  return {
    ...setup,
    ...(fen && { fen, variant: query.get("variant") === "chess960" ? "chess960" : "standard" }),
    ...((color === "white" || color === "black") && { color }),
  };
}

export function ComputerPage({ query }: PageProps) {
  const [computer, setComputer] = useState(lastGame.get().computer);
  const [setup, setSetup] = useState(() => firstSetup(query));
  const coached = useStore(coachMode).on;

  async function start() {
    await readyToPlay();
    const { game } = await api.games.playComputer({ computer, setup });
    lastGame.set({ computer, setup: setup.fen ? { ...setup, fen: null, variant: "standard" } : setup });
    navigate(`/game/${game}`);
  }

  const shuffled = setup.variant === "chess960" && !setup.fen;
  const board = (
    <div class="board computer-preview">
      <Diagram fen={shuffled ? PAWNS_ONLY : setup.fen || START_FEN} orientation={setup.color ?? "white"} />
      {shuffled && <p class="notice">{words.shuffled}</p>}
    </div>
  );
  return (
    <BoardLayout title={words.title} board={board}>
      <div class="panel-section grow computer-setup">
        <Form action={words.start} tone="primary large" onSubmit={start}>
          <div class="stack computer-choices">
            <h2>{words.title}</h2>
            <OpponentField computer={computer} onChange={setComputer} />
            <SetupFields setup={setup} onChange={(change) => setSetup({ ...setup, ...change })} />
          </div>
          <Switch
            label={words.coach}
            hint={words.coachText}
            checked={coached}
            onChange={(on) => coachMode.set({ on })}
          />
        </Form>
      </div>
    </BoardLayout>
  );
}

const PAWNS_ONLY = "8/pppppppp/8/8/8/8/PPPPPPPP/8";

function OpponentField({ computer, onChange }: { computer: Computer; onChange(computer: Computer): void }) {
  const levels = words.levels.map((_, index) => ({ value: index + 1, label: String(index + 1) }));
  const level = computer.type === "level" ? computer.level : undefined;
  return (
    <div class="stack tight">
      <Choice<number | undefined>
        class="level-choice"
        label={words.opponent}
        options={[...levels, { value: undefined, label: words.classic }]}
        value={level}
        onChange={(chosen) => onChange(chosen ? { type: "level", level: chosen } : { type: "classic" })}
      />
      <p class="level-text small muted" aria-live="polite">
        <strong>{level ? words.level(level) : words.classic}.</strong>{" "}
        {level ? words.levels[level - 1] : words.classicText}
      </p>
    </div>
  );
}
