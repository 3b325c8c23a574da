import catalogues from "virtual:catalogues";

/** English with every letter accented, in which any text left in the code stands out. */
export const PSEUDO = "en-XA";
const YEAR_SECONDS = 365 * 24 * 3600;

export const languages = Object.keys(catalogues);

const preferred = globalThis.navigator?.languages ?? [];
const cookie = () => globalThis.document?.cookie.match(/(?:^|; )lang=([\w-]+)/)?.[1];
const withoutRegion = (tag: string) => tag.replace(/-.*/, "");

/** The chosen one, or else the browser's first that there is. The server picks its own words likewise. */
export function currentLanguage(): string {
  const tags = [cookie() ?? "", ...preferred].flatMap((tag) => [tag, withoutRegion(tag)]);
  return tags.find((code) => code === PSEUDO || languages.includes(code)) ?? "en";
}

/** That of this page. */
export const language = currentLanguage();

/** The language as the reader's region writes its dates and numbers, in the digits that are on the board. */
export const locale = new Intl.Locale(preferred.find((tag) => withoutRegion(tag) === language) ?? language, {
  numberingSystem: "latn",
}).toString();

export const direction = ["ar", "fa", "he", "ur"].includes(withoutRegion(language)) ? "rtl" : "ltr";

/** Cookies tell the server how to word things, on sockets and in downloads too. An empty value removes one. */
export function tellServer(name: "lang" | "figurines", value: string): void {
  // biome-ignore lint/suspicious/noDocumentCookie: `cookieStore` is missing without HTTPS
  document.cookie = `${name}=${value}; path=/; max-age=${value ? YEAR_SECONDS : 0}; samesite=lax`;
}

export function nativeName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toUpperCase() + name.slice(1);
}
