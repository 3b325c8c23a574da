import "./computer.css";
import { useState } from "preact/hooks";
import { navigate, type PageProps } from "../app/router";
import { readyToPlay } from "../app/site";
import { Diagram } from "../board/diagram";
import { BoardLayout } from "../board/layout";
import { START_FEN } from "../board/placement";
import { coachMode } from "../game/coach-mode";
import {
  api,
  type Computer,
  type ComputerMenu,
  type ComputerOptions,
  type ComputerRequest,
  type GameSetup,
} from "../generated";
import { t } from "../i18n";
import { writeMoves } from "../i18n/notation";
import { useLoad } from "../lib/hooks";
import { createSavedStore, useStore } from "../lib/store";
import { SetupFields, STANDARD_SETUP } from "../play/setup-fields";
import { Switch } from "../ui/controls";
import { Form } from "../ui/form";
import { Await } from "../ui/states";
import { OpeningField } from "./opening-field";
import { OpponentField, opponentAt, ratingOf } from "./opponent-field";

const lastGame = createSavedStore<ComputerRequest>("computer", {
  computer: { type: "level", level: 3 },
  setup: { ...STANDARD_SETUP, color: "white" },
  options: { takesTime: true, follows: false, opening: "" },
});

/** The last game's terms, under whatever the link asks for: `?fen=…&color=black&variant=chess960`. */
function firstSetup(query: URLSearchParams): GameSetup {
  const { setup } = lastGame.get();
  const [fen, color] = [query.get("fen"), query.get("color")];
  return {
    ...setup,
    ...(query.has("opening") && { variant: "standard" }),
    ...(fen && { fen, variant: query.get("variant") === "chess960" ? "chess960" : "standard" }),
    ...((color === "white" || color === "black") && { color }),
  };
}

/** The link's `?rating=`, or the opponent that follows the player's results, or the last one. */
function firstOpponent(query: URLSearchParams, menu: ComputerMenu): Computer {
  const { computer, options } = lastGame.get();
  const asked = Number(query.get("rating"));
  if (Number.isInteger(asked) && asked >= menu.lowest && asked <= menu.highest)
    return opponentAt(menu, asked);
  const follows = options.follows && ratingOf(menu, computer) !== undefined;
  return follows && menu.following ? opponentAt(menu, menu.following) : computer;
}

export function ComputerPage({ query }: PageProps) {
  const loaded = useLoad(() => api.games.opponents());
  return <Await loaded={loaded}>{(menu) => <NewGame query={query} menu={menu} />}</Await>;
}

function NewGame({ query, menu }: { query: URLSearchParams; menu: ComputerMenu }) {
  const [computer, setComputer] = useState(() => firstOpponent(query, menu));
  const [options, setOptions] = useState({
    ...lastGame.get().options,
    opening: writeMoves(query.get("opening") ?? ""),
  });
  const [setup, setSetup] = useState(() => firstSetup(query));
  const coached = useStore(coachMode).on;

  const isLikePeople = ratingOf(menu, computer) !== undefined;
  const hasUsualStart = setup.variant === "standard" && setup.fen === null;
  const change = (part: Partial<ComputerOptions>) => setOptions({ ...options, ...part });

  function follow(follows: boolean) {
    change({ follows });
    if (follows && menu.following) setComputer(opponentAt(menu, menu.following));
  }

  async function start() {
    await readyToPlay();
    const opening = hasUsualStart ? options.opening : "";
    const request: ComputerRequest = {
      computer,
      setup,
      options: { ...options, opening, follows: options.follows && isLikePeople },
    };
    const { game } = await api.games.playComputer(request);
    lastGame.set({
      computer,
      options,
      setup: setup.fen ? { ...setup, fen: null, variant: "standard" } : setup,
    });
    navigate(`/game/${game}`);
  }

  const shuffled = setup.variant === "chess960" && !setup.fen;
  const board = (
    <div class="board computer-preview">
      <Diagram fen={shuffled ? PAWNS_ONLY : setup.fen || START_FEN} orientation={setup.color ?? "white"} />
      {shuffled && <p class="notice">{t("computer-shuffled")}</p>}
    </div>
  );
  return (
    <BoardLayout title={t("computer-title")} board={board}>
      <div class="panel-section grow computer-setup">
        <Form action={t("computer-start")} tone="primary large" onSubmit={start}>
          <div class="stack computer-choices">
            <h2>{t("computer-title")}</h2>
            <OpponentField menu={menu} computer={computer} onChange={setComputer} />
            <SetupFields setup={setup} onChange={(part) => setSetup({ ...setup, ...part })} />
            {hasUsualStart && (
              <OpeningField moves={options.opening} onChange={(opening) => change({ opening })} />
            )}
            {isLikePeople && (
              <>
                <Switch
                  label={t("computer-follows")}
                  hint={t("computer-follows-text")}
                  checked={options.follows}
                  onChange={follow}
                />
                <Switch
                  label={t("computer-takes-time")}
                  hint={t("computer-takes-time-text")}
                  checked={options.takesTime}
                  onChange={(takesTime) => change({ takesTime })}
                />
              </>
            )}
          </div>
          <Switch
            label={t("advice-mode")}
            hint={t("computer-coach-text")}
            checked={coached}
            onChange={(on) => coachMode.set({ on })}
          />
        </Form>
      </div>
    </BoardLayout>
  );
}

const PAWNS_ONLY = "8/pppppppp/8/8/8/8/PPPPPPPP/8";
