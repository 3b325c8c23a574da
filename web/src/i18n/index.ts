/** The words of `locales/LANGUAGE/web/`. They are there before any other module runs, and change only with a reload. */
import catalogues from "virtual:catalogues";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { type ComponentChild, h, isValidElement, type VNode } from "preact";
import { direction, language, locale, PSEUDO } from "./language";
import type { Messages } from "./messages";

type Id = keyof Messages;
/** A number is written as the language does, and can choose a plural. Pass a rating or a year as text. */
type Value = string | number;
type Arguments<I extends Id, V> = [Messages[I]] extends [never] ? [] : [Record<Messages[I], V>];

const ACCENTED = "áƀçđéƒĝĥíĵķĺḿñóṕɋŕšţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶĹḾÑÓṔɊŔŠŢÚṼŴẊÝŽ";
const accent = (letter: string) =>
  ACCENTED.charAt(Number.parseInt(letter, 36) - 10 + (letter < "a" ? 26 : 0));

const bundle = new FluentBundle(locale, {
  // Direction marks keep a name or a move in order within a sentence that runs the other way.
  useIsolating: direction === "rtl",
  transform: language === PSEUDO ? (text) => text.replace(/[a-z]/gi, accent) : undefined,
});
const source = await catalogues[language === PSEUDO ? "en" : language]?.();
bundle.addResource(new FluentResource(source?.default ?? ""));

/** For an id that comes from data, and may have no message. */
export function optional(id: string, values?: Record<string, Value>): string | undefined {
  const pattern = bundle.getMessage(id)?.value;
  return pattern ? bundle.formatPattern(pattern, values) : undefined;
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
