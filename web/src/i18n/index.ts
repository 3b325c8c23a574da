import { type ComponentChild, h, isValidElement, type VNode } from "preact";
import { bundle } from "./bundle";
import type { Messages } from "./messages";
import { writeMoves } from "./notation";

type Id = keyof Messages;
/** A number is written as the language does, and can choose a plural. Pass a rating or a year as text. */
type Value = string | number;
type Arguments<I extends Id, V> = [Messages[I]] extends [never] ? [] : [Record<Messages[I], V>];

/** For an id that comes from data, and may have no message. The argument `san` gets the reader's letters. */
export function optional(id: string, values?: Record<string, Value>): string | undefined {
  const pattern = bundle.getMessage(id)?.value;
  const move = typeof values?.san === "string" && { san: writeMoves(values.san) };
  return pattern ? bundle.formatPattern(pattern, { ...values, ...move }) : undefined;
}

export function t<I extends Id>(id: I, ...[values]: Arguments<I, Value>): string {
  return optional(id, values) ?? id;
}

/** A sentence with elements among its arguments, or with `**bold**` words. */
export function rich<I extends Id>(id: I, ...[given]: Arguments<I, Value | VNode>): ComponentChild[] {
  const values: Record<string, Value | VNode> = given ?? {};
  const slots = Object.entries(values).map(([name, value]) => [
    name,
    isValidElement(value) ? `\0${name}\0` : value,
  ]);
  const fill = (text: string) => text.split("\0").map((part, index) => (index % 2 ? values[part] : part));
  const parts = (optional(id, Object.fromEntries(slots)) ?? id).split("**").map(fill);
  return parts.map((part, index) => (index % 2 ? h("strong", null, part) : part));
}
