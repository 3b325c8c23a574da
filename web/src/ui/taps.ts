const CONTROLS = "button, a, label, summary, input:is([type=checkbox], [type=radio])";
/** For a finger. With a mouse the system decides, by its user's own setting. */
const DOUBLE_TAP = { ms: 500, pixels: 24 };

/**
 * Makes a double tap on any control act once. The second press is dropped whatever it lands on, since the first has
 * often put another button there. A control that is meant to be pressed quickly says so with `data-repeats`.
 */
export function ignoreSecondTaps(): void {
  let first: MouseEvent | undefined;
  let byFinger = false;
  let repeated = false;
  const listen = <Name extends keyof WindowEventMap>(
    name: Name,
    hear: (event: WindowEventMap[Name]) => void,
  ) => addEventListener(name, hear, { capture: true });

  listen("pointerdown", (event) => {
    byFinger = event.pointerType !== "mouse";
  });
  listen("mousedown", (event) => {
    repeated = first !== undefined && (event.detail > 1 || (byFinger && isCloseAfter(first, event)));
    if (repeated) swallow(event);
    else first = actsOnce(event.target) ? event : undefined;
  });
  // A click by the keyboard counts no presses.
  listen("click", (event) => repeated && event.detail > 0 && swallow(event));
  listen("keydown", (event) => {
    repeated = false;
    if (event.repeat && event.key === "Enter" && actsOnce(event.target)) swallow(event);
  });
}

function isCloseAfter(first: MouseEvent, second: MouseEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP.ms && distance < DOUBLE_TAP.pixels;
}

function actsOnce(target: EventTarget | null): boolean {
  // A text box may stand in its label, and a double click there selects a word.
  if (!(target instanceof Element) || target.matches("textarea")) return false;
  return target.closest(CONTROLS)?.hasAttribute("data-repeats") === false;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
