import { CircleAlert, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import type { Loaded } from "../lib/hooks";
import { withQuery } from "../lib/http";
import { Button } from "./button";

export function Loading() {
  return (
    <div class="state loading" role="status" aria-label={t("loading")}>
      <span class="spinner" />
    </div>
  );
}

export interface EmptyProps {
  icon: LucideIcon;
  message: string;
  children?: ComponentChildren;
}

export function Empty({ icon: Icon, message, children }: EmptyProps) {
  return (
    <div class="state">
      <Icon />
      <p>{message}</p>
      {children}
    </div>
  );
}

export function Failure({ error, status, reload }: Loaded<unknown>) {
  const next = location.pathname + location.search;
  return (
    <div class="state" role="alert">
      <CircleAlert />
      <p>{error}</p>
      {status === 401 ? (
        <Button kind="primary" label={t("shell-sign-in")} href={withQuery("/sign-in", { next })} />
      ) : status === 404 ? (
        <Button label={t("go-home")} href="/" />
      ) : (
        <Button label={t("retry")} onClick={reload} />
      )}
    </div>
  );
}

/** Shows a `useLoad` as its loading state, its failure, or what `children` makes of its value. */
export function Await<T>({ loaded, children }: { loaded: Loaded<T>; children(value: T): ComponentChildren }) {
  if (loaded.error) return <Failure {...loaded} />;
  return loaded.value === undefined ? <Loading /> : children(loaded.value);
}

/** Why the last thing that the user tried did not work, if it did not. */
export function Problem({ message }: { message?: string }) {
  return message ? (
    <p class="notice bad" role="alert">
      {message}
    </p>
  ) : null;
}

/** A bar filled to a share from 0 to 1. With a label it tells a screen reader of the progress too. */
export function Meter({ share, label }: { share: number; label?: string }) {
  const spoken = label && {
    role: "progressbar" as const,
    "aria-label": label,
    "aria-valuenow": Math.round(100 * share),
  };
  return <div class="meter" style={{ "--share": share }} {...spoken} />;
}
