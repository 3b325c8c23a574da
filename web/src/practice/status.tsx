import { address, navigate } from "../app/router";
import { signInLink } from "../app/session";
import { siteLost } from "../app/site";
import { t } from "../i18n";
import { useStore } from "../lib/store";
import { Button } from "../ui/button";
import { toastFailure } from "../ui/toasts";
import { type Arrival, arrival, openFile, reopen } from "./boards/open";
import { editOrSay, refusal, sending } from "./edits";
import { changeRoom, type Room, useRoom } from "./study/room";
import { indexOf, pathOf } from "./tree/tree";
import type { useMoves } from "./use-moves";
import { look, type Work, work } from "./work";

interface Notice {
  text: string;
  tone: "bad" | "accent" | "warning" | "";
  action?: [label: string, act: () => void];
}

type Moves = ReturnType<typeof useMoves>;

/** A practice board with the same game, at the same move. */
async function openCopy(now: Work): Promise<void> {
  await openFile(new Blob([now.pgn]));
  look({ at: indexOf(work.get().tree, pathOf(now)), orientation: now.orientation });
  navigate("/practice");
}

function gameNotice(now: Work, { attempt, unreachable, situation, retry }: Moves): Notice | undefined {
  const { ended } = now;
  if (attempt.refusal?.kind === "forbidden")
    return {
      text: attempt.refusal.message,
      tone: "",
      action: [t("study-try-own"), () => openCopy(now).catch(toastFailure)],
    };
  if (attempt.refusal) return { text: attempt.refusal.message, tone: "bad" };
  if (unreachable) return { text: unreachable, tone: "bad", action: [t("retry"), retry] };
  if (situation?.ending) return { text: situation.ending.sentence, tone: "accent" };
  if (ended)
    return {
      text: ended.ending.sentence,
      tone: "accent",
      action: [t("clocks-play-on"), () => editOrSay({ type: "playOn" })],
    };
  if (situation?.claim)
    return {
      text: t("practice-claim"),
      tone: "accent",
      action: [t("practice-claim-draw"), () => editOrSay({ type: "claim" })],
    };
}

function liveNotice(here: Room, isSiteLost: boolean): Notice | undefined {
  const { presenter, following, lost } = here;
  // The loss of the whole site is told on every page.
  if (lost) return isSiteLost ? undefined : { text: t("reconnecting"), tone: "warning" };
  if (!presenter) return;
  if (presenter.isThisTab) return { text: t("study-presenting"), tone: "accent" };
  const name = presenter.name ?? t("study-somebody");
  if (following) return { text: t("study-following", { name }), tone: "accent" };
  const follow = () => changeRoom({ following: true });
  return { text: t("study-presents", { name }), tone: "", action: [t("study-follow"), follow] };
}

function arrivalNotices({ earlier, guessed }: Arrival, onEncoding: () => void): (Notice | "" | undefined)[] {
  return [
    guessed && {
      text: t("file-read-as", { sample: guessed.sample }),
      tone: "",
      action: [t("file-encoding"), onEncoding],
    },
    earlier && {
      text: t("boards-kept"),
      tone: "",
      action: [t("boards-back"), () => reopen(earlier).catch(toastFailure)],
    },
  ];
}

/** Why an edit waits or was refused, how the game stands, and the way back to what was there before. */
export function Status({ now, moves, onEncoding }: { now: Work; moves: Moves; onEncoding(): void }) {
  const [{ trouble }, refused, arrived] = [useStore(sending), useStore(refusal), useStore(arrival)];
  const fresh = arrived?.id === now.id && arrived.revision === now.revision ? arrived : undefined;
  const { here, mayEdit } = useRoom();
  const isSiteLost = useStore(siteLost);
  const notices: (Notice | false | "" | undefined)[] = [
    trouble ? { text: t("practice-waiting", { reason: trouble }), tone: "bad" } : gameNotice(now, moves),
    refused && { text: refused, tone: "bad" },
    here && liveNotice(here, isSiteLost),
    mayEdit &&
      now.undoable && {
        text: t("practice-cut"),
        tone: "",
        action: [t("practice-undo"), () => editOrSay({ type: "undo" })],
      },
    ...(fresh ? arrivalNotices(fresh, onEncoding) : []),
  ];
  const isOwnerless = now.unsaved && now.summary;
  return (
    <div class="practice-status" role="status">
      {notices.map(
        (notice) =>
          notice && (
            <div key={notice.text} class={`bar notice ${notice.tone}`}>
              <p class="grow">{notice.text}</p>
              {notice.action && <Button kind="small" label={notice.action[0]} onClick={notice.action[1]} />}
            </div>
          ),
      )}
      {fresh?.warnings?.length ? <Warnings warnings={fresh.warnings} /> : null}
      {isOwnerless && (
        <p class="practice-ownerless muted small">
          <a href={signInLink(address.get())}>{t("boards-sign-in")}</a>
        </p>
      )}
    </div>
  );
}

function Warnings({ warnings }: { warnings: string[] }) {
  return (
    <details class="notice warning practice-warnings" open={warnings.length === 1}>
      <summary>{t("practice-import-warnings", { warnings: warnings.length })}</summary>
      <ul>
        {warnings.map((warning) => (
          <li key={warning}>{warning}</li>
        ))}
      </ul>
    </details>
  );
}
