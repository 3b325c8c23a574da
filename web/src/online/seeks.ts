import { address, navigate } from "../app/router";
import { session } from "../app/session";
import { lobby, readyToPlay, watchLobby } from "../app/site";
import type { GameSetup, Seek, SeekAnswer, Started } from "../generated";
import { http } from "../lib/http";

/** Returns the way out. Whoever leaves stops seeking, so that no game starts in front of an empty chair. */
export function enterLobby(): () => void {
  const stopWatching = watchLobby();
  return () => {
    const seek = ownSeek();
    // A seek that was taken at the last moment cannot be cancelled, and its game opens by itself.
    if (seek && !address.get().pathname.startsWith("/game/")) cancelSeek(seek).catch(() => {});
    stopWatching();
  };
}

export function ownSeek(): Seek | undefined {
  return lobby.get()?.seeks.find(({ player }) => player.name === session.get()?.user?.name);
}

export async function postSeek(setup: GameSetup): Promise<void> {
  await readyToPlay();
  const answer = await http.post<SeekAnswer>("/app/seeks", setup);
  if (answer.type === "started") navigate(`/game/${answer.game}`);
}

export async function acceptSeek({ id }: Seek): Promise<void> {
  await readyToPlay();
  navigate(`/game/${(await http.post<Started>(`/app/seeks/${id}/accept`)).game}`);
}

export function cancelSeek({ id }: Seek): Promise<void> {
  return http.delete(`/app/seeks/${id}`);
}
