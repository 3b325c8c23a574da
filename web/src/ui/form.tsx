import type { ComponentChildren } from "preact";
import { useTask } from "../lib/hooks";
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
