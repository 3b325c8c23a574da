import "./profile.css";
import { Swords } from "lucide-preact";
import { signOut } from "../account/sign-out";
import { realName } from "../app/real-names";
import type { PageProps } from "../app/router";
import { useMe } from "../app/session";
import { OwnWeaknesses } from "../coach/weaknesses";
import { api, type OwnGame, type Profile } from "../generated";
import { t } from "../i18n";
import { formatDate } from "../i18n/format";
import { useLoad } from "../lib/hooks";
import { withQuery } from "../lib/http";
import { GamesInPlay } from "../play/games-in-play";
import { Button } from "../ui/button";
import { Page, Section } from "../ui/page";
import { Await } from "../ui/states";
import { toastFailure } from "../ui/toasts";
import { GameHistory } from "./game-history";
import { Ratings } from "./ratings";
import { ResultsByColor } from "./results";

export function ProfilePage({ params, query }: PageProps) {
  const profile = useLoad(() => api.players.profile(params.name ?? ""));
  return <Await loaded={profile}>{(value) => <ProfileView profile={value} query={query} />}</Await>;
}

function ProfileView({ profile, query }: { profile: Profile; query: URLSearchParams }) {
  const own = useMe()?.name === profile.name;
  const playing = profile.playing.map(
    (info): OwnGame => ({ info, you: info.players.white.name === profile.name ? "white" : "black" }),
  );
  const played = Object.values(profile.results).some(({ wins, draws, losses }) => wins + draws + losses > 0);
  const intro = (
    <span class="row">
      {realName(profile.name) !== profile.name && <span class="badge">{profile.name}</span>}
      {t("profile-since", { date: formatDate(profile.createdAt) })}
      {profile.guest && <span class="badge">{t("profile-guest")}</span>}
      {profile.online && <span class="badge good">{t("profile-online")}</span>}
    </span>
  );
  return (
    <Page title={realName(profile.name)} intro={intro} actions={<MainAction profile={profile} own={own} />}>
      {playing.length > 0 && (
        <Section title={t("profile-playing-now")}>
          <GamesInPlay games={playing} action={own ? t("profile-resume") : t("profile-watch")} />
        </Section>
      )}
      <div class="profile-summary">
        <Ratings name={profile.name} ratings={profile.ratings} />
        <ResultsByColor results={profile.results} />
      </div>
      {own && <OwnWeaknesses />}
      <GameHistory name={profile.name} played={played} query={query} />
    </Page>
  );
}

function MainAction({ profile: { name, guest }, own }: { profile: Profile; own: boolean }) {
  if (!own) {
    return (
      <Button
        kind="primary"
        icon={Swords}
        label={t("profile-challenge")}
        href={withQuery("/online", { challenge: name })}
      />
    );
  }
  return guest ? (
    <Button kind="primary" label={t("profile-keep-games")} href="/sign-up" />
  ) : (
    <Button label={t("settings-sign-out")} onClick={() => signOut().catch(toastFailure)} />
  );
}
