import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { catalogues } from "./src/i18n/plugin.ts";
import { openings } from "./src/practice/openings/plugin.ts";

/** Writes a `.gz` beside each text file, so that the server never compresses while it serves. */
function precompress(): Plugin {
  return {
    name: "precompress",
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        for (const file of Object.values(bundle)) {
          if (!/\.(html|js|css|svg|json)$/.test(file.fileName)) continue;
          const source = gzipSync(file.type === "chunk" ? file.code : file.source, { level: 9 });
          this.emitFile({ type: "asset", fileName: `${file.fileName}.gz`, source });
        }
      },
    },
  };
}

const server = process.env.TABIYA_URL ?? "http://127.0.0.1:8064";

export default defineConfig({
  plugins: [catalogues(), openings(), precompress()],
  build: {
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
    // One file for the first page, however many others share its modules.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: "app", tags: ["$initial"] }] } } },
  },
  server: { proxy: { "/app/": { target: server, ws: true }, "/api/": { target: server } } },
});
