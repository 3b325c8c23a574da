/** The words of `locales/LANGUAGE/web/`. They are there before any other module runs, and change only with a reload. */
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
const source = await catalogues[language === PSEUDO ? "en" : language]?.();
bundle.addResource(new FluentResource(source?.default ?? ""));
