import { useEffect, useMemo } from "preact/hooks";
import { navigate, type PageProps } from "../app/router";
import { api, type Color, type GameView } from "../generated";
import { useLoad } from "../lib/hooks";
import { useStore } from "../lib/store";
import { Await } from "../ui/states";
import { announceChanges } from "./announcements";
import { GameConnection } from "./connection";
import { GameScreen } from "./game-screen";

export function GamePage({ params, query }: PageProps) {
  // A refused socket gives a browser no reason, so the game is first asked for plainly.
  const game = useLoad(() => api.games.view(params.id ?? ""));
  const side = query.get("side") === "black" ? "black" : "white";
  return <Await loaded={game}>{(first) => <ConnectedGame first={first} side={side} />}</Await>;
}

function ConnectedGame({ first, side }: { first: GameView; side: Color }) {
  const connection = useMemo(() => new GameConnection(first), [first]);
  useEffect(() => connection.open(), [connection]);
  useEffect(() => announceChanges(connection.local), [connection]);
  const local = useStore(connection.local);

  // Follow a rematch that is agreed now, but not one from before: Back must be able to rest on the old game.
  const { rematch } = local.game.state;
  useEffect(() => {
    if (rematch && !first.state.rematch) navigate(`/game/${rematch}`);
  }, [rematch]);

  return <GameScreen local={local} connection={connection} side={side} />;
}
