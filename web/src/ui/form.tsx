import type { ComponentChildren } from "preact";
import { useTask } from "../lib/hooks";
import { Dialog } from "./dialog";
import { Problem } from "./states";

interface FormProps {
  /** The words on the button. */
  action: string;
  tone?: "primary" | "primary large" | "destructive" | "";
  onSubmit(): Promise<unknown>;
  children?: ComponentChildren;
}

/** Fields with one button. It sends once at a time and shows the server's reason for a refusal. */
export function Form({ action, tone = "primary", onSubmit, children }: FormProps) {
  const task = useTask();
  function submit(event: Event) {
    event.preventDefault();
    void task.run(onSubmit);
  }
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      <Problem message={task.error} />
      <button type="submit" class={`button ${tone}`} aria-busy={task.busy}>
        {action}
      </button>
    </form>
  );
}

interface FormDialogProps extends Omit<FormProps, "action"> {
  title: string;
  /** By default the title. */
  action?: string;
  onClose(): void;
}

/** A dialog that is one form. It closes once that has been sent. */
export function FormDialog({ title, onClose, onSubmit, action = title, ...form }: FormDialogProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      <Form {...form} action={action} onSubmit={() => onSubmit().then(onClose)} />
    </Dialog>
  );
}
