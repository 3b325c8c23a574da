import { useEffect, useRef, useState } from "preact/hooks";
import { useMe } from "../app/session";
import { api, type TournamentDecision, type TournamentView } from "../generated";
import type { Loaded } from "../lib/hooks";
import { HttpError, messageOf } from "../lib/http";

const REFRESH_MS = 1500;

/** A tournament as it stands, and the ways to change it. */
export interface Hall {
  view: TournamentView;
  isArena: boolean;
  name(player: number): string;
  /** The server's time. */
  now(): number;
  /** Shows what a request answers with. */
  change(request: Promise<TournamentView>): Promise<void>;
  decide(decision: TournamentDecision): Promise<void>;
}

export interface HallProps {
  hall: Hall;
}

/** Keeps asking whether anything has happened. While the server cannot be reached, the last answer stays. */
export function useHall(id: string): Loaded<Hall> {
  const user = useMe()?.id;
  const [view, setView] = useState<TournamentView>();
  const [failure, setFailure] = useState<{ error: string; missing: boolean }>();
  const [attempt, setAttempt] = useState(0);
  const latest = useRef({ number: 0, ahead: 0 });

  function show(next: TournamentView | null) {
    setFailure(undefined);
    if (!next || next.number < latest.current.number) return;
    latest.current = { number: next.number, ahead: next.now - Date.now() };
    setView(next);
  }

  useEffect(() => {
    let [wanted, isFirst] = [true, true];
    let timer: ReturnType<typeof setTimeout>;
    async function look() {
      try {
        if (isFirst || !document.hidden) {
          const next = await api.tournaments.view(id, { known: isFirst ? null : latest.current.number });
          isFirst = false;
          if (wanted) show(next);
        }
      } catch (error) {
        const missing = error instanceof HttpError && error.status === 404;
        if (wanted && (missing || latest.current.number === 0))
          setFailure({ error: messageOf(error), missing });
        wanted &&= !missing;
      }
      if (wanted) timer = setTimeout(look, REFRESH_MS);
    }
    void look();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [id, user, attempt]);

  const change = (request: Promise<TournamentView>) => request.then(show);
  const value: Hall | undefined = view && {
    view,
    isArena: view.settings.format.type === "arena",
    name: (player) => view.players[player - 1]?.name ?? "",
    now: () => Date.now() + latest.current.ahead,
    change,
    decide: (decision) => change(api.tournaments.decide(id, decision)),
  };
  return { value, ...failure, reload: () => setAttempt(attempt + 1) };
}

/** Counts up every `ms`, to load again or to turn a page. */
export function useTicks(ms: number): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((count) => count + 1), ms);
    return () => clearInterval(timer);
  }, [ms]);
  return ticks;
}
