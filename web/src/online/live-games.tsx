import { Eye } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { lobby, siteLost } from "../app/site";
import { Diagram } from "../board/diagram";
import { api } from "../generated";
import { t } from "../i18n";
import { useLoad } from "../lib/hooks";
import { useStore } from "../lib/store";
import { PlayerName } from "../play/player-name";
import { describeTerms } from "../play/summary";
import { Section } from "../ui/page";
import { Await, Empty } from "../ui/states";

const REFRESH_MS = 3000;

export function LiveGames() {
  const anyInPlay = Boolean(useStore(lobby)?.gamesInPlay);
  const lost = useStore(siteLost);
  const games = useLoad(api.games.live, `${anyInPlay}`);
  useEffect(() => {
    if (lost || !anyInPlay) return;
    const timer = setInterval(() => document.hidden || games.reload(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [lost, anyInPlay]);
  return (
    <Section title={t("online-live")}>
      <Await loaded={games}>
        {(list) =>
          list.length === 0 ? (
            <Empty icon={Eye} message={t("online-no-live")} />
          ) : (
            <div class="live-games">
              {list.map(({ info, position }) => (
                <a key={info.id} href={`/game/${info.id}`}>
                  <PlayerName player={info.players.black} plain />
                  <Diagram fen={position.fen} lastMove={position.lastMove} />
                  <PlayerName player={info.players.white} plain />
                  <span class="muted small">{describeTerms(info)}</span>
                </a>
              ))}
            </div>
          )
        }
      </Await>
    </Section>
  );
}
