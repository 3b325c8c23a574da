import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const LOCALES = join(import.meta.dirname, "../../../locales");
const MODULE = "virtual:catalogues";

export function translations(): string[] {
  return readdirSync(LOCALES).filter((language) => existsSync(join(LOCALES, language, "web")));
}

function filesOf(language: string): string[] {
  const folder = join(LOCALES, language, "web");
  const names = readdirSync(folder).filter((name) => name.endsWith(".ftl"));
  return names.sort().map((name) => join(folder, name));
}

export function readCatalogue(language: string): string {
  const texts = filesOf(language).map((file) => readFileSync(file, "utf8").trimStart());
  return texts
    .join("\n")
    .replaceAll("\r", "")
    .replace(/^#.*\n/gm, "");
}

/** Makes one module of each language's `locales/LANGUAGE/web/*.ftl`, so that a page fetches only its own. */
export function catalogues(): Plugin {
  return {
    name: "catalogues",
    resolveId: (id) => (id.startsWith(MODULE) ? `\0${id}` : undefined),
    load(id) {
      const [module, language] = id.split("/");
      if (module !== `\0${MODULE}`) return;
      if (!language) {
        const loaders = translations().map((code) => `"${code}": () => import("${MODULE}/${code}")`);
        return `export default { ${loaders.join(", ")} };`;
      }
      for (const file of filesOf(language)) this.addWatchFile(file);
      return `export default ${JSON.stringify(readCatalogue(language))};`;
    },
  };
}
