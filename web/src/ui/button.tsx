import { ArrowRight, type LucideIcon } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";

interface ButtonProps {
  label: string;
  /** Any of `primary`, `destructive`, `quiet`, `small`, `large` and `grow`. With `icon`, the label is not shown. */
  kind?: string;
  icon?: LucideIcon;
  /** Makes it a link. */
  href?: string;
  download?: boolean | string;
  onClick?(): unknown;
  disabled?: boolean;
  pressed?: boolean;
  shortcut?: string;
  /** It leads on to the next step, and shows an arrow. */
  onward?: boolean;
  /** It takes the focus as it appears, so that Enter alone leads from task to task. */
  focused?: boolean;
  /** Each of several quick presses counts. */
  repeats?: boolean;
}

export function Button({ label, kind = "", icon: Icon, href, download, disabled, ...props }: ButtonProps) {
  const element = useRef<HTMLAnchorElement & HTMLButtonElement>(null);
  useEffect(() => {
    if (props.focused) element.current?.focus({ preventScroll: true });
  }, [props.focused]);
  const name = kind.includes("icon") ? label : undefined;
  const shared = {
    ref: element,
    class: `button ${kind}`,
    title: name,
    "aria-label": name,
    "aria-keyshortcuts": props.shortcut,
    onClick: () => props.onClick?.(),
    children: [Icon && <Icon />, !name && label, props.onward && <ArrowRight />],
  };
  if (href) return <a href={href} download={download} {...shared} />;
  return (
    <button
      type="button"
      disabled={disabled}
      aria-pressed={props.pressed}
      data-repeats={props.repeats}
      {...shared}
    />
  );
}

export function IconButton(props: ButtonProps) {
  return <Button kind="quiet icon" {...props} />;
}
