import { createRequire } from "node:module";
import type { Plugin } from "vite";

const MODULE = "virtual:openings";

/** Cuts the package's 3 MB table down to what is shown: each position's code and name. */
export function openings(): Plugin {
  return {
    name: "openings",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return;
      const table: Record<string, { eco: string; name: string }> = createRequire(import.meta.url)(
        "chess-openings/dist/chess/openings/eco.js",
      ).eco;
      const names = Object.entries(table).map(([position, { eco, name }]) => [position, [eco, name]]);
      return `export default JSON.parse(${JSON.stringify(JSON.stringify(Object.fromEntries(names)))});`;
    },
  };
}
