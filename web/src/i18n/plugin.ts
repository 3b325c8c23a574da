import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const LOCALES = join(import.meta.dirname, "../../../locales");
const MODULE = "virtual:catalogues";
/** The words of the home page and of what surrounds every page. */
const FIRST = ["board.ftl", "common.ftl", "home.ftl", "play.ftl", "shell.ftl"];

export function translations(): string[] {
  return readdirSync(LOCALES).filter((language) => existsSync(join(LOCALES, language, "web")));
}

function filesOf(language: string, part?: string): string[] {
  const folder = join(LOCALES, language, "web");
  const partOf = (name: string) => (FIRST.includes(name) ? "first" : "rest");
  const names = readdirSync(folder).filter(
    (name) => name.endsWith(".ftl") && (!part || part === partOf(name)),
  );
  return names.sort().map((name) => join(folder, name));
}

/** All of a language, or its part `first` or `rest`. */
export function readCatalogue(language: string, part?: string): string {
  const texts = filesOf(language, part).map((file) => readFileSync(file, "utf8").trimStart());
  return texts
    .join("\n")
    .replaceAll("\r", "")
    .replace(/^#.*\n/gm, "");
}

/** The messages of the part `rest` that the code names, in full or by a template's start. */
function laterWordsIn(code: string): string[] {
  const quoted = new Set(code.match(/(?<=["`])[\w-]+(?=["`])/g));
  const starts = code.match(/(?<=`)[\w-]+-(?=\$\{)/g) ?? [];
  const later = readCatalogue("en", "rest").match(/^[\w-]+(?= =)/gm) ?? [];
  return later.filter((id) => quoted.has(id) || starts.some((start) => id.startsWith(start)));
}

/** Makes two modules of each language's `locales/LANGUAGE/web/*.ftl`, so that a page fetches only what it needs. */
export function catalogues(): Plugin {
  return {
    name: "catalogues",
    resolveId: (id) => (id.startsWith(MODULE) ? `\0${id}` : undefined),
    load(id) {
      const [module, language, part] = id.split(/[/_]/);
      if (module !== `\0${MODULE}`) return;
      if (!language) {
        const loaders = translations().map(
          (code) => `"${code}": {
          first: () => import("${MODULE}/${code}_first"),
          rest: () => import("${MODULE}/${code}_rest"),
        }`,
        );
        return `export default { ${loaders.join(", ")} };`;
      }
      for (const file of filesOf(language, part)) this.addWatchFile(file);
      return `export default ${JSON.stringify(readCatalogue(language, part))};`;
    },
    renderChunk(code, chunk) {
      const missing = chunk.name === "app" ? laterWordsIn(code) : [];
      if (missing.length > 0)
        throw new Error(`The first page needs ${missing}. Move each to one of ${FIRST}.`);
    },
  };
}
