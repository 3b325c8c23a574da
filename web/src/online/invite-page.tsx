import "./online.css";
import { MailX } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { address, navigate, type PageProps } from "../app/router";
import { signInLink, useMe } from "../app/session";
import { challenges } from "../app/site";
import { Diagram } from "../board/diagram";
import { START_FEN } from "../board/placement";
import type { Challenge, ChallengePage, Me } from "../generated";
import { useLoad } from "../lib/hooks";
import { http } from "../lib/http";
import { ChallengeButtons } from "../play/challenge-buttons";
import { describeSetup } from "../play/summary";
import { CopyField } from "../ui/controls";
import { Form } from "../ui/form";
import { Page } from "../ui/page";
import { Await, Empty, Loading } from "../ui/states";
import { common } from "../words/common";
import { words as online } from "../words/online";
import { words as terms } from "../words/play";
import { words as shell } from "../words/shell";

const words = online.invite;

/** One link for both sides: its maker waits here, and the invited player accepts here. */
export function InvitePage({ params }: PageProps) {
  const me = useMe();
  const page = useLoad(() =>
    http.get<ChallengePage>(`/app/challenges/${encodeURIComponent(params.id ?? "")}`),
  );
  useEffect(() => challenges.subscribe(page.reload), []);
  const accepted = page.value?.challenge.status === "accepted" && page.value.challenge.id;
  useEffect(() => {
    if (accepted) navigate(`/game/${accepted}`, { replace: true });
  }, [accepted]);

  return (
    <Await loaded={page}>
      {(value) => {
        const { status, from } = value.challenge;
        if (status === "accepted" || me === undefined) return <Loading />;
        if (status !== "open") return <Closed message={words[status]} />;
        return from.name === me?.name ? (
          <Waiting {...value} />
        ) : (
          <Invited challenge={value.challenge} me={me} />
        );
      }}
    </Await>
  );
}

function Waiting({ challenge: { id, to, setup, speed }, url, qrSvg, localOnly }: ChallengePage) {
  const cancel = () =>
    http.delete(`/app/challenges/${id}`).then(() => navigate("/online", { replace: true }));
  return (
    <Page
      title={to ? words.challengeTitle : words.title}
      intro={describeSetup(setup, speed, "owner")}
      width="narrow"
    >
      <div class="card stack">
        {!to && (
          <>
            <img
              class="invite-picture"
              src={`data:image/svg+xml,${encodeURIComponent(qrSvg)}`}
              alt={words.qr}
            />
            <p>{words.share}</p>
            <CopyField label={words.link} text={url} />
          </>
        )}
        {!to && localOnly && (
          <p class="notice warning small">
            {words.localOnly} <code>{words.lanCommand}</code>
          </p>
        )}
        <p class="invite-waiting muted" role="status">
          <span class="spinner" />
          {to ? words.waitingFor(to.name) : words.waitingForAnyone}
        </p>
        <Form action={common.cancel} tone="" onSubmit={cancel} />
      </div>
    </Page>
  );
}

function Invited({ challenge, me }: { challenge: Challenge; me: Me | null }) {
  const { from, to, setup, speed } = challenge;
  const hasAccount = me?.guest === false;
  const forOther = to && to.name !== me?.name && words.forOther(to.name);
  const obstacle = forOther || (setup.rated && !hasAccount && terms.ratedNeedsAccount);
  return (
    <Page title={words.from(from.name)} intro={describeSetup(setup, speed, "other")} width="narrow">
      <div class="card stack">
        <Diagram fen={setup.fen ?? START_FEN} orientation={setup.color === "white" ? "black" : "white"} />
        {obstacle ? <p class="notice">{obstacle}</p> : <ChallengeButtons challenge={challenge} />}
        {obstacle && !hasAccount && (
          <a class="button primary" href={signInLink(address.get())}>
            {shell.signIn}
          </a>
        )}
      </div>
    </Page>
  );
}

function Closed({ message }: { message: string }) {
  return (
    <Page title={words.closedTitle} width="narrow">
      <div class="card">
        <Empty icon={MailX} message={message}>
          <a class="button primary" href="/online">
            {words.lobby}
          </a>
        </Empty>
      </div>
    </Page>
  );
}
