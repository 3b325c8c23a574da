import { useState } from "preact/hooks";
import type { ClockTerms } from "../../generated";
import { t } from "../../i18n";
import { Button } from "../../ui/button";
import { Field, Switch } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { Form } from "../../ui/form";
import { editOrSay } from "../edits";
import { work } from "../work";

export function ClockDialog({ onClose }: { onClose(): void }) {
  const clocks = work.get().clocks?.terms;
  const [minutes, setMinutes] = useState(String(clocks ? clocks.baseMs / 60_000 : 10));
  const [seconds, setSeconds] = useState(String(clocks ? clocks.incrementMs / 1000 : 5));
  const [turnsBoard, setTurnsBoard] = useState(clocks?.turnsBoard ?? false);

  async function choose(chosen: ClockTerms | null) {
    void editOrSay({ type: "setClocks", terms: chosen });
    onClose();
  }

  const terms = { baseMs: Number(minutes) * 60_000, incrementMs: Number(seconds) * 1000, turnsBoard };
  const number = { type: "number", required: true, max: 180 } as const;
  return (
    <Dialog title={t("clocks-title")} onClose={onClose}>
      <Form action={t("clocks-start")} onSubmit={() => choose(terms)}>
        <div class="field-pair">
          <Field
            label={t("clocks-minutes")}
            {...number}
            min={0.25}
            step="any"
            value={minutes}
            onInput={setMinutes}
          />
          <Field label={t("clocks-increment")} {...number} min={0} value={seconds} onInput={setSeconds} />
        </div>
        <Switch label={t("clocks-turn-board")} checked={turnsBoard} onChange={setTurnsBoard} />
      </Form>
      {clocks && <Button label={t("clocks-remove")} onClick={() => choose(null)} />}
    </Dialog>
  );
}
