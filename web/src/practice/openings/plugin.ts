import { createRequire } from "node:module";
import type { Plugin } from "vite";

const MODULE = "virtual:openings";

/** Cuts the package's 3 MB table down to what is shown: each position's code and name. */
function namedPositions(): [position: string, named: [eco: string, name: string]][] {
  const table: Record<string, { eco: string; name: string }> = createRequire(import.meta.url)(
    "chess-openings/dist/chess/openings/eco.js",
  ).eco;
  return Object.entries(table).map(([position, { eco, name }]) => [position, [eco, name]]);
}

/** Gives the names to the browser as a module, and to the server as `openings.tsv`. */
export function openings(): Plugin {
  return {
    name: "openings",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return;
      const names = JSON.stringify(Object.fromEntries(namedPositions()));
      return `export default JSON.parse(${JSON.stringify(names)});`;
    },
    generateBundle() {
      const rows = namedPositions().map((row) => row.flat().join("\t"));
      this.emitFile({ type: "asset", fileName: "openings.tsv", source: rows.join("\n") });
    },
  };
}
