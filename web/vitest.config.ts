import { defineConfig } from "vitest/config";
import { catalogues } from "./src/i18n/plugin.ts";

export default defineConfig({ plugins: [catalogues()], test: { include: ["src/**/*.test.ts"] } });
