import "./online.css";
import { ChevronRight, Link, Megaphone, Swords } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { PageProps } from "../app/router";
import { lobby } from "../app/site";
import { t } from "../i18n";
import { useStore } from "../lib/store";
import { Page } from "../ui/page";
import { LiveGames } from "./live-games";
import { NewGameDialog, type Way } from "./new-game-dialog";
import { OpenGames } from "./open-games";
import { QuickPairing } from "./quick-pairing";
import { enterLobby } from "./seeks";

const WAYS = [
  ["invite", Link],
  ["challenge", Swords],
  ["seek", Megaphone],
] as const;

/** The lobby. `?challenge=NAME` opens it with a challenge to that player. */
export function OnlinePage({ query }: PageProps) {
  const current = useStore(lobby);
  const opponent = query.get("challenge") ?? "";
  const [way, setWay] = useState<Way | undefined>(opponent ? "challenge" : undefined);
  useEffect(enterLobby, []);
  return (
    <Page
      title={t("online-title")}
      intro={
        current
          ? t("online-presence", { players: current.playersOnline, games: current.gamesInPlay })
          : t("online-connecting")
      }
    >
      <div class="lobby">
        <div class="lobby-ways">
          {WAYS.map(([name, Icon]) => (
            <button key={name} type="button" class="card bar" onClick={() => setWay(name)}>
              <Icon />
              <span class="grow">
                <strong>{t(`way-${name}-title`)}</strong>
                <span class="muted small">{t(`way-${name}-text`)}</span>
              </span>
              <ChevronRight />
            </button>
          ))}
        </div>
        <QuickPairing />
        <OpenGames />
        <LiveGames />
      </div>
      {way && <NewGameDialog way={way} opponent={opponent} onClose={() => setWay(undefined)} />}
    </Page>
  );
}
