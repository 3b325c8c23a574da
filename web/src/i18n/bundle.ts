/** The words of `locales/LANGUAGE/web/`. They are there before the modules that use them run, and change only with a reload. */
import catalogues from "virtual:catalogues";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { direction, language, locale, PSEUDO } from "./language";

const ACCENTED = "áƀçđéƒĝĥíĵķĺḿñóṕɋŕšţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶĹḾÑÓṔɊŔŠŢÚṼŴẊÝŽ";
const accent = (letter: string) =>
  ACCENTED.charAt(Number.parseInt(letter, 36) - 10 + (letter < "a" ? 26 : 0));

export const bundle = new FluentBundle(locale, {
  // Direction marks keep a name or a move in order within a sentence that runs the other way.
  useIsolating: direction === "rtl",
  transform: language === PSEUDO ? (text) => text.replace(/[a-z]/gi, accent) : undefined,
});

async function load(part: "first" | "rest"): Promise<void> {
  const source = await catalogues[language === PSEUDO ? "en" : language]?.[part]();
  bundle.addResource(new FluentResource(source?.default ?? ""));
}

let rest: Promise<void> | undefined;

/** Only the home page can do with a part of the words. */
export async function loadWordsFor(path?: string): Promise<void> {
  if (path === "/") return;
  rest ??= load("rest");
  await rest;
}

await Promise.all([load("first"), loadWordsFor(globalThis.location?.pathname)]);
