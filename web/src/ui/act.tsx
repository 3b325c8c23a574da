import { useState } from "preact/hooks";
import { useTask } from "../lib/hooks";
import { Button } from "./button";
import { FormDialog } from "./form";
import { toastFailure } from "./toasts";

/** A button that makes one request at a time. */
export function Act({ run, ...button }: { label: string; kind?: string; run(): Promise<unknown> }) {
  const task = useTask();
  return <Button {...button} onClick={() => task.run(() => run().catch(toastFailure))} />;
}

/** A button for what is hard to take back. */
export function Confirmed({
  label,
  kind = "quiet",
  warning,
  run,
}: {
  label: string;
  kind?: string;
  warning: string;
  run(): Promise<unknown>;
}) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button kind={kind} label={label} onClick={() => setAsking(true)} />
      {asking && (
        <FormDialog title={label} tone="destructive" onSubmit={run} onClose={() => setAsking(false)}>
          <p>{warning}</p>
        </FormDialog>
      )}
    </>
  );
}
