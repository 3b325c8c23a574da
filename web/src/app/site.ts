import { playSound } from "../board/sounds";
import { api, type Challenge, type Lobby, type OwnGame, type SiteMessage } from "../generated";
import { t } from "../i18n";
import { HttpError } from "../lib/http";
import { createStore, readSaved, writeSaved } from "../lib/store";
import { hasComputer } from "../play/summary";
import { toast } from "../ui/toasts";
import { address, navigate } from "./router";
import { ensurePlayer, isShutOut, refreshSession, session, signInLink } from "./session";
import { followLesson } from "./summons";

/** Open challenges from and to the user. */
export const challenges = createStore<Challenge[]>([]);
export const ownGames = createStore<OwnGame[]>([]);
/** Games that began while this tab could not go to them. Each stays until it is opened or over. */
export const unseenGames = createStore<OwnGame[]>([]);
/** The user's challenges that were declined, until they have seen that. */
export const declinedChallenges = createStore<Challenge[]>([]);
/** Filled only while somebody calls `watchLobby`. */
export const lobby = createStore<Lobby | undefined>(undefined);

const GREETING_MS = 3000;
const KNOWN_GAMES = "games";
const socket = api.lobby.socket(receive);
export const siteLost = socket.lost;

let watchingLobby = false;
/** Whether this user has had a `hello` before, so that the next shows what was missed. */
let reconnecting = false;
/** The ids of the games that this tab knew before its reload, until the first `hello` shows what was missed. */
let knownBeforeReload = wasReloaded() ? readSaved<string[]>(KNOWN_GAMES, "sessionStorage") : undefined;
let greeted = Promise.resolve();
let onGreeting = () => {};

/** Learns who the user is, then keeps a socket open in their name for challenges and new games. */
export function connectToSite(): void {
  let connectedAs: string | null | undefined;
  session.subscribe((current) => {
    const name = current && isShutOut(current) ? undefined : (current?.user?.name ?? null);
    if (name === connectedAs) return;
    connectedAs = name;
    reconnecting = false;
    if (name === undefined) {
      socket.close();
      return socket.lost.set(false);
    }
    greeted = new Promise((resolve) => {
      onGreeting = resolve;
      setTimeout(resolve, GREETING_MS);
    });
    socket.open();
  });
  address.subscribe(({ pathname }) => keepUnseen(({ info }) => pathname !== `/game/${info.id}`));
  ownGames.subscribe((games) => {
    if (session.get()?.user) writeSaved(KNOWN_GAMES, idsOf(games), "sessionStorage");
  });
  const refresh = () => void refreshSession().catch(() => {});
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
    throw new HttpError(t("needs-account"), 401);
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
      catchUp(message.challenges, message.games);
      if (watchingLobby) socket.send({ type: "watchLobby", on: true });
      onGreeting();
      void followLesson(false);
      break;
    case "lesson":
      void followLesson(true);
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
      keepUnseen(({ info }) => info.id !== message.id);
      break;
    case "lobby":
      lobby.set(message.lobby);
      break;
    case "refused":
      toast(message.problem.message);
      break;
  }
}

/** Takes the server's lists, and acts on what happened while the line was down or the page was reloading. */
function catchUp(open: Challenge[], games: OwnGame[]): void {
  const closed = challenges.get().filter(({ id }) => open.every((challenge) => challenge.id !== id));
  const known = reconnecting ? idsOf(ownGames.get()) : knownBeforeReload;
  knownBeforeReload = undefined;
  challenges.set(open);
  ownGames.set(games);
  keepUnseen(({ info }) => idsOf(games).includes(info.id));
  if (known) games.filter(({ info }) => !known.includes(info.id)).forEach(joinGame);
  if (reconnecting) {
    for (const { id } of closed.filter(isOwn))
      api.challenges.view(id).then(
        ({ challenge }) => updateChallenge(challenge),
        () => {},
      );
  }
  reconnecting = true;
}

function idsOf(games: OwnGame[]): string[] {
  return games.map(({ info }) => info.id);
}

function wasReloaded(): boolean {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return load?.type === "reload";
}

function keepUnseen(wanted: (game: OwnGame) => boolean): void {
  unseenGames.set(unseenGames.get().filter(wanted));
}

/** Whether the user made this challenge. */
export function isOwn({ from }: Challenge): boolean {
  return from.name === session.get()?.user?.name;
}

/** Whether this tab shows an unfinished game of the user's. */
export function isAtBoard(): boolean {
  return ownGames.get().some(({ info }) => address.get().pathname === `/game/${info.id}`);
}

function otherGames(id: string): OwnGame[] {
  return ownGames.get().filter(({ info }) => info.id !== id);
}

function updateChallenge(challenge: Challenge): void {
  const others = challenges.get().filter(({ id }) => id !== challenge.id);
  challenges.set(challenge.status === "open" ? [...others, challenge] : others);
  if (!isOwn(challenge) && challenge.status === "open") playSound("notify");
  // The challenge's own page says so itself.
  if (
    isOwn(challenge) &&
    challenge.status === "declined" &&
    address.get().pathname !== `/invite/${challenge.id}`
  )
    declinedChallenges.set([...declinedChallenges.get(), challenge]);
}

/** A person is waiting at the other side of the board: go there, unless this tab has a game or is in the background. */
function joinGame(game: OwnGame): void {
  const { id } = game.info;
  if (hasComputer(game.info)) return;
  playSound("notify");
  const { pathname } = address.get();
  if (pathname === `/game/${id}`) return;
  const invited = pathname === `/invite/${id}`;
  if (invited || pathname === "/online" || !(document.hidden || isAtBoard()))
    navigate(`/game/${id}`, { replace: invited });
  else unseenGames.set([...unseenGames.get().filter(({ info }) => info.id !== id), game]);
}
