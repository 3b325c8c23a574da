import catalogues from "virtual:catalogues";

/** English with every letter accented, in which any text left in the code stands out. */
export const PSEUDO = "en-XA";
const YEAR_SECONDS = 365 * 24 * 3600;

export const languages = Object.keys(catalogues);

const preferred = globalThis.navigator?.languages ?? [];
const chosen = globalThis.document?.cookie.match(/(?:^|; )lang=([\w-]+)/)?.[1];
const withoutRegion = (tag: string) => tag.replace(/-.*/, "");

/** The person's choice, or else the browser's first that there is. The server picks its own words likewise. */
export const language =
  [chosen ?? "", ...preferred]
    .flatMap((tag) => [tag, withoutRegion(tag)])
    .find((code) => code === PSEUDO || languages.includes(code)) ?? "en";

/** The language as the reader's region writes its dates and numbers. */
export const locale = preferred.find((tag) => withoutRegion(tag) === language) ?? language;

export const direction = ["ar", "fa", "he", "ur"].includes(withoutRegion(language)) ? "rtl" : "ltr";

export function chooseLanguage(code: string): void {
  // biome-ignore lint/suspicious/noDocumentCookie: `cookieStore` is missing without HTTPS
  document.cookie = `lang=${code}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  location.reload();
}

export function nativeName(code: string): string {
  return new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
}
