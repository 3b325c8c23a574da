import { useState } from "preact/hooks";
import { Field, Switch } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { Form } from "../../ui/form";
import { words as all } from "../../words/practice";
import { change, work } from "../work";
import { type Clocks, newClocks } from "./clocks";

const words = all.clocks;

export function ClockDialog({ onClose }: { onClose(): void }) {
  const { clocks } = work.get();
  const [minutes, setMinutes] = useState(String(clocks ? clocks.baseMs / 60_000 : 10));
  const [seconds, setSeconds] = useState(String(clocks ? clocks.incrementMs / 1000 : 5));
  const [turnsBoard, setTurnsBoard] = useState(clocks?.turnsBoard ?? false);

  async function choose(chosen: Clocks | null) {
    change({ clocks: chosen, ended: null });
    onClose();
  }

  const terms = { baseMs: Number(minutes) * 60_000, incrementMs: Number(seconds) * 1000, turnsBoard };
  const number = { type: "number", required: true, max: 180 } as const;
  return (
    <Dialog title={words.title} onClose={onClose}>
      <Form action={words.start} onSubmit={() => choose(newClocks(terms))}>
        <div class="field-pair">
          <Field
            label={words.minutes}
            {...number}
            min={0.25}
            step="any"
            value={minutes}
            onInput={setMinutes}
          />
          <Field label={words.increment} {...number} min={0} value={seconds} onInput={setSeconds} />
        </div>
        <Switch label={words.turnBoard} checked={turnsBoard} onChange={setTurnsBoard} />
      </Form>
      {clocks && (
        <button type="button" class="button" onClick={() => choose(null)}>
          {words.remove}
        </button>
      )}
    </Dialog>
  );
}
