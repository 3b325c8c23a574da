import "./charts.css";
import type { TargetedPointerEvent } from "preact";

/** The step from 0 to `last` that the pointer is nearest to, across a chart's width. */
export function pointedStep(
  { currentTarget, clientX }: TargetedPointerEvent<HTMLElement>,
  last: number,
): number {
  const { left, width } = currentTarget.getBoundingClientRect();
  return Math.round(Math.min(1, Math.max(0, (clientX - left) / width)) * last);
}
