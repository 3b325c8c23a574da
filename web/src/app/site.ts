import { playSound } from "../board/sounds";
import type { Challenge, Lobby, OwnGame, SiteMessage, SiteRequest } from "../generated";
import { HttpError } from "../lib/http";
import { Socket } from "../lib/socket";
import { createStore } from "../lib/store";
import { toast } from "../ui/toasts";
import { common } from "../words/common";
import { words } from "../words/shell";
import { address, navigate } from "./router";
import { ensurePlayer, refreshSession, session, signInLink } from "./session";

/** Open challenges from and to the user. */
export const challenges = createStore<Challenge[]>([]);
export const ownGames = createStore<OwnGame[]>([]);
/** Filled only while somebody calls `watchLobby`. */
export const lobby = createStore<Lobby | undefined>(undefined);

const GREETING_MS = 3000;
const socket = new Socket<SiteMessage, SiteRequest>("/app/socket", receive);
export const siteLost = socket.lost;

let watchingLobby = false;
let greeted = Promise.resolve();
let onGreeting = () => {};

/** Learns who the user is, then keeps a socket open in their name for challenges and new games. */
export function connectToSite(): void {
  let connectedAs: string | null | undefined;
  session.subscribe((current) => {
    const name = current?.user?.name ?? null;
    if (name === connectedAs) return;
    connectedAs = name;
    greeted = new Promise((resolve) => {
      onGreeting = resolve;
      setTimeout(resolve, GREETING_MS);
    });
    socket.open();
  });
  const refresh = () => void refreshSession().catch(() => session.get() ?? socket.open());
  // A line is also dropped when the user is signed out elsewhere.
  socket.lost.subscribe((lost) => lost || refresh());
  // Another tab may have signed in or out meanwhile.
  document.addEventListener("visibilitychange", () => document.hidden || socket.lost.get() || refresh());
  refresh();
}

/** Call before asking for a game: it makes a visitor a guest, or sends them to sign in where guests are off. */
export async function readyToPlay(): Promise<void> {
  const { user, settings } = session.get() ?? (await refreshSession());
  if (!user && !settings.guests) {
    navigate(signInLink(address.get()));
    throw new HttpError(common.needsAccount, 401);
  }
  await ensurePlayer();
  // A seek lasts only while its owner's socket is open.
  await greeted;
}

export function watchLobby(): () => void {
  const watch = (on: boolean) => {
    watchingLobby = on;
    lobby.set(undefined);
    socket.send({ type: "watchLobby", on });
  };
  watch(true);
  return () => watch(false);
}

function receive(message: SiteMessage): void {
  switch (message.type) {
    case "hello":
      challenges.set(message.challenges);
      ownGames.set(message.games);
      if (watchingLobby) socket.send({ type: "watchLobby", on: true });
      onGreeting();
      break;
    case "challenge":
      updateChallenge(message.challenge);
      break;
    case "gameStarted":
      ownGames.set([message.game, ...otherGames(message.game.info.id)]);
      joinGame(message.game);
      break;
    case "gameEnded":
      ownGames.set(otherGames(message.id));
      break;
    case "lobby":
      lobby.set(message.lobby);
      break;
    case "refused":
      toast(message.problem.message);
      break;
  }
}

function otherGames(id: string): OwnGame[] {
  return ownGames.get().filter(({ info }) => info.id !== id);
}

function updateChallenge(challenge: Challenge): void {
  const others = challenges.get().filter(({ id }) => id !== challenge.id);
  challenges.set(challenge.status === "open" ? [...others, challenge] : others);
  const mine = challenge.from.name === session.get()?.user?.name;
  if (!mine && challenge.status === "open") playSound("notify");
  if (mine && challenge.status === "declined" && challenge.to) toast(words.declined(challenge.to.name));
}

/** A person is waiting at the other side of the board: go there, unless this tab is idle in the background. */
function joinGame({ info }: OwnGame): void {
  if (info.players.white.computer || info.players.black.computer) return;
  playSound("notify");
  const { pathname } = address.get();
  const invited = pathname === `/invite/${info.id}`;
  if (invited || pathname === "/online" || !document.hidden)
    navigate(`/game/${info.id}`, { replace: invited });
}
