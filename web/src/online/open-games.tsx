import { Armchair } from "lucide-preact";
import { realName } from "../app/real-names";
import { useMe } from "../app/session";
import { challenges, isOwn, lobby } from "../app/site";
import type { Challenge, Seek } from "../generated";
import { t } from "../i18n";
import { useTask } from "../lib/hooks";
import { useStore } from "../lib/store";
import { PlayerName } from "../play/player-name";
import { describeSetup } from "../play/summary";
import { Button } from "../ui/button";
import { Section } from "../ui/page";
import { Empty, Loading } from "../ui/states";
import { toastFailure } from "../ui/toasts";
import { acceptSeek, cancelSeek } from "./seeks";

/** Everybody's seeks, under the open challenges from and to the user. */
export function OpenGames() {
  const me = useMe();
  const seeks = useStore(lobby)?.seeks;
  const open = useStore(challenges);
  return (
    <Section title={t("online-open")}>
      {!seeks && <Loading />}
      {seeks?.length === 0 && open.length === 0 && <Empty icon={Armchair} message={t("online-no-open")} />}
      <ul class="list open-games">
        {open.map((challenge) => (
          <OpenChallenge key={challenge.id} challenge={challenge} />
        ))}
        {seeks?.map((seek) => (
          <OpenSeek key={seek.id} seek={seek} own={seek.player.name === me?.name} />
        ))}
      </ul>
    </Section>
  );
}

function OpenChallenge({ challenge }: { challenge: Challenge }) {
  const { id, from, to, setup, speed } = challenge;
  const own = isOwn(challenge);
  const sent = to ? t("online-challenge-to", { name: realName(to.name) }) : t("online-invitation-link");
  return (
    <li>
      <div class="grow">
        <strong>{own ? sent : t("online-challenge-from", { name: realName(from.name) })}</strong>
        <p class="muted small">{describeSetup(setup, speed, own ? "owner" : "other")}</p>
      </div>
      <Button kind="small" label={t("online-show")} href={`/invite/${id}`} />
    </li>
  );
}

function OpenSeek({ seek, own }: { seek: Seek; own: boolean }) {
  const task = useTask();
  return (
    <li>
      <div class="grow">
        {own ? <strong>{t("online-you")}</strong> : <PlayerName player={seek.player} />}
        <p class="muted small">{describeSetup(seek.setup, seek.speed, own ? "owner" : "other")}</p>
      </div>
      <button
        type="button"
        class={own ? "button small" : "button small primary"}
        aria-label={own ? undefined : t("online-play-against", { name: realName(seek.player.name) })}
        onClick={() => task.run(() => (own ? cancelSeek() : acceptSeek(seek)).catch(toastFailure))}
      >
        {own ? t("cancel") : t("online-play")}
      </button>
    </li>
  );
}
