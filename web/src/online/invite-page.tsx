import "./online.css";
import { MailX } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { realName } from "../app/real-names";
import { address, navigate, type PageProps } from "../app/router";
import { signInLink, useMe } from "../app/session";
import { challenges, isOwn, siteLost } from "../app/site";
import { Diagram } from "../board/diagram";
import { opposite, START_FEN } from "../board/placement";
import { api, type Challenge, type ChallengePage, type Me } from "../generated";
import { rich, t } from "../i18n";
import { useLoad, useTimeout } from "../lib/hooks";
import { useStore } from "../lib/store";
import { ChallengeButtons, colorInLink } from "../play/challenge-buttons";
import { describeDecline, describeSetup } from "../play/summary";
import { Button } from "../ui/button";
import { CopyField } from "../ui/controls";
import { Form } from "../ui/form";
import { EmptyPage, Page } from "../ui/page";
import { Await, Loading } from "../ui/states";

/** The server tells only those whom a challenge names, so whoever merely has the link must ask. */
const REFRESH_MS = 2000;

/** One link for both sides: its maker waits here, and the invited player accepts here. */
export function InvitePage({ params }: PageProps) {
  const me = useMe();
  const page = useLoad(() => api.challenges.view(params.id ?? ""));
  useEffect(() => challenges.subscribe(page.reload), []);
  const lost = useStore(siteLost);
  const shown = page.value?.challenge;
  useTimeout(!lost && shown?.status === "open" && !isOwn(shown) && REFRESH_MS, page.reload, [lost, shown]);

  return (
    <Await loaded={page}>
      {(value) => {
        const { challenge } = value;
        const { id, status } = challenge;
        if (status === "accepted") return <Accepted id={id} />;
        if (status === "declined" && isOwn(challenge)) return <Closed message={describeDecline(challenge)} />;
        if (status !== "open") return <Closed message={t(`invite-${status}`)} />;
        return isOwn(challenge) ? <Waiting {...value} /> : <Invited challenge={challenge} me={me} />;
      }}
    </Await>
  );
}

/** Takes the two players to their game, and tells anybody else that they came too late. */
function Accepted({ id }: { id: string }) {
  const game = useLoad(() => api.games.view(id));
  const seated = Boolean(game.value?.you);
  useEffect(() => {
    if (seated) navigate(`/game/${id}`, { replace: true });
  }, [seated]);
  if (seated) return <Loading />;
  return (
    <Await loaded={game}>
      {() => (
        <Closed message={t("invite-used")}>
          <Button label={t("invite-watch")} href={`/game/${id}`} />
        </Closed>
      )}
    </Await>
  );
}

function Waiting({ challenge: { id, to, setup, speed }, url, qrSvg, localOnly }: ChallengePage) {
  const cancel = () => api.challenges.cancel(id).then(() => navigate("/online", { replace: true }));
  return (
    <Page
      title={to ? t("invite-challenge-title") : t("invite-title")}
      intro={describeSetup(setup, speed, "owner")}
      width="narrow"
    >
      <div class="card stack">
        {!to && (
          <>
            <img
              class="invite-picture"
              src={`data:image/svg+xml,${encodeURIComponent(qrSvg)}`}
              alt={t("invite-qr")}
            />
            <p>{t("invite-share")}</p>
            <CopyField label={t("invite-link")} text={url} />
          </>
        )}
        {!to && localOnly && (
          <p class="notice warning small">
            {rich("invite-local-only", { page: <a href="/admin">{t("admin-title")}</a> })}
          </p>
        )}
        <p class="bar muted" role="status">
          <span class="spinner" />
          {to ? t("invite-waiting-for", { name: realName(to.name) }) : t("invite-waiting-for-anyone")}
        </p>
        <Form action={t("cancel")} tone="" onSubmit={cancel} />
      </div>
    </Page>
  );
}

function Invited({ challenge, me }: { challenge: Challenge; me?: Me | null }) {
  const { id, name, from, to, speed } = challenge;
  const wish = to ? undefined : colorInLink(id);
  const setup = { ...challenge.setup, color: challenge.setup.color ?? (wish ? opposite(wish) : null) };
  const hasAccount = me?.guest === false;
  const forOther = to && to.name !== me?.name && t("invite-for-other", { name: realName(to.name) });
  const obstacle = forOther || (setup.rated && !hasAccount && t("play-rated-needs-account"));
  return (
    <Page
      title={t("invite-from", { name: realName(from.name) })}
      intro={describeSetup(setup, speed, "other")}
      width="narrow"
    >
      <div class="card stack">
        {name && <h2>{name}</h2>}
        <Diagram fen={setup.fen ?? START_FEN} orientation={setup.color === "white" ? "black" : "white"} />
        {obstacle ? <p class="notice">{obstacle}</p> : <ChallengeButtons challenge={challenge} />}
        {obstacle && !hasAccount && (
          <Button kind="primary" label={t("shell-sign-in")} href={signInLink(address.get())} />
        )}
      </div>
    </Page>
  );
}

function Closed({ message, children }: { message: string; children?: ComponentChildren }) {
  return (
    <EmptyPage title={t("invite-closed-title")} icon={MailX} message={message}>
      <Button kind="primary" label={t("invite-lobby")} href="/online" />
      {children}
    </EmptyPage>
  );
}
