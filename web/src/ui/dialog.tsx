import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { IconButton } from "./button";

interface DialogProps {
  title: string;
  onClose(): void;
  children?: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    ref.current?.showModal();
    // The keyboard of a touch screen would cover the board.
    if (ref.current?.querySelector(".board") && matchMedia("(pointer: coarse)").matches) return;
    ref.current
      ?.querySelector<HTMLElement>("input:not([type=radio], [type=checkbox], [readonly]), textarea")
      ?.focus();
  }, []);
  const close = () => ref.current?.close();
  return (
    <dialog
      ref={ref}
      class="dialog"
      aria-label={title}
      onClose={onClose}
      onMouseDown={(event) => event.target === ref.current && close()}
    >
      <div class="stack">
        <div class="row">
          <h2 class="grow">{title}</h2>
          <IconButton icon={X} label={t("close")} onClick={close} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
