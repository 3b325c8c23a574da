import { useState } from "preact/hooks";
import { realName } from "../app/real-names";
import { navigate } from "../app/router";
import { readyToPlay } from "../app/site";
import { api, type ChallengeRequest, type GameSetup } from "../generated";
import { t } from "../i18n";
import { useLoad } from "../lib/hooks";
import { createSavedStore } from "../lib/store";
import { RatedField, SetupFields, STANDARD_SETUP, useRatingObstacle } from "../play/setup-fields";
import { Field } from "../ui/controls";
import { FormDialog } from "../ui/form";
import { postSeek } from "./seeks";

export type Way = "invite" | "challenge" | "seek";

const lastSetup = createSavedStore<GameSetup>("online", { ...STANDARD_SETUP, clock: "10+0" });

interface NewGameProps {
  way: Way;
  opponent: string;
  onClose(): void;
}

export function NewGameDialog({ way, onClose, ...props }: NewGameProps) {
  const [wanted, setWanted] = useState(lastSetup.get);
  const [opponent, setOpponent] = useState(props.opponent);
  const obstacle = useRatingObstacle(wanted);
  const setup = { ...wanted, rated: wanted.rated && !obstacle };
  const fields = { setup, onChange: (change: Partial<GameSetup>) => setWanted({ ...wanted, ...change }) };

  async function submit() {
    if (way === "seek") await postSeek(setup);
    else await sendChallenge({ opponent: way === "challenge" ? opponent.trim() : null, setup });
    lastSetup.set({ ...wanted, fen: null });
  }

  return (
    <FormDialog
      title={t(`way-${way}-title`)}
      onClose={onClose}
      action={t(`way-${way}-action`)}
      tone="primary large"
      onSubmit={submit}
    >
      {way === "challenge" && <OpponentField name={opponent} onInput={setOpponent} />}
      <SetupFields {...fields} />
      <RatedField {...fields} />
    </FormDialog>
  );
}

async function sendChallenge(request: ChallengeRequest): Promise<void> {
  await readyToPlay();
  navigate(`/invite/${(await api.challenges.send(request)).id}`);
}

function OpponentField({ name, onInput }: { name: string; onInput(name: string): void }) {
  const prefix = name.trim();
  const names = useLoad(async () => (prefix ? api.players.suggest({ prefix }) : []), prefix);
  return (
    <>
      <Field
        label={t("online-opponent")}
        required
        autocomplete="off"
        list="player-names"
        value={name}
        onInput={onInput}
      />
      <datalist id="player-names">
        {names.value?.map((known) => (
          <option key={known} value={known} label={realName(known)} />
        ))}
      </datalist>
    </>
  );
}
