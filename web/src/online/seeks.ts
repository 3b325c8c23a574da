import { address, navigate } from "../app/router";
import { session } from "../app/session";
import { lobby, readyToPlay, siteLost, watchLobby } from "../app/site";
import { api, type GameSetup, type Lobby, type Seek } from "../generated";
import { t } from "../i18n";
import { createQueue } from "../lib/async";
import { messageOf, wasUnanswered } from "../lib/http";
import { createStore } from "../lib/store";
import { toast } from "../ui/toasts";

/** The user's seek while they are in the lobby. It outlasts a lost connection, which the server's copy does not. */
export const ownSeek = createStore<Seek | undefined>(undefined);

/** Whether the line has been down since the lobby was last seen. */
let interrupted = false;
/** The server's answer can overtake a list that it made earlier, so a list that lacks this seek does not end it. */
let notYetListed: Seek | undefined;
/** Changes to the seek go one after another, so that the last wish is the one that stands. */
const inTurn = createQueue();

/** Returns the way out. Whoever leaves stops seeking, so that no game starts in front of an empty chair. */
export function enterLobby(): () => void {
  const stops = [
    watchLobby(),
    lobby.subscribe((current) => current && followLobby(current)),
    siteLost.subscribe((lost) => {
      interrupted ||= lost;
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    const seek = ownSeek.get();
    ownSeek.set(undefined);
    if (seek) abandon(seek);
  };
}

function followLobby({ seeks }: Lobby): void {
  const listed = seeks.find(({ player }) => player.name === session.get()?.user?.name);
  const dropped = interrupted && !listed && ownSeek.get();
  interrupted = false;
  if (listed?.id === notYetListed?.id) notYetListed = undefined;
  if (dropped && isInLobby()) postSeek(dropped.setup).catch(failToRestore);
  else if (!notYetListed || notYetListed !== ownSeek.get()) ownSeek.set(listed);
}

function failToRestore(error: unknown): void {
  if (wasUnanswered(error) && siteLost.get()) return;
  ownSeek.set(undefined);
  toast(t("online-seek-ended", { reason: messageOf(error) }));
}

function isInLobby(): boolean {
  return address.get().pathname === "/online";
}

/** Cancels a seek as soon as the server can be told. One that was taken at the last moment opens its game by itself. */
function abandon(seek: Seek): void {
  api.seeks.cancel(seek.id).catch((error) => {
    if (!wasUnanswered(error)) return;
    const stop = siteLost.subscribe((lost) => {
      if (lost) return;
      stop();
      abandon(seek);
    });
  });
}

async function post(setup: GameSetup): Promise<void> {
  await readyToPlay();
  const answer = await api.seeks.post(setup);
  if (answer.type === "started") navigate(`/game/${answer.game}`);
  else if (!isInLobby()) abandon(answer.seek);
  else if (ownSeek.get()?.id !== answer.seek.id) {
    notYetListed = answer.seek;
    ownSeek.set(answer.seek);
  }
}

/** Puts a seek in the place of the user's last. */
export function postSeek(setup: GameSetup): Promise<void> {
  return inTurn(() => post(setup));
}

/** Posts the waiting seek again, if there is one and `change` gives it new terms. */
export function changeSeek(change: (setup: GameSetup) => GameSetup | undefined): Promise<void> {
  return inTurn(async () => {
    const seek = ownSeek.get();
    const setup = seek && change(seek.setup);
    if (setup) await post(setup);
  });
}

export function cancelSeek(): Promise<void> {
  return inTurn(async () => {
    const seek = ownSeek.get();
    if (seek) await api.seeks.cancel(seek.id);
    ownSeek.set(undefined);
  });
}

export async function acceptSeek({ id }: Seek): Promise<void> {
  await readyToPlay();
  navigate(`/game/${(await api.seeks.accept(id)).game}`);
}
