import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { TARGETS } from "./browsers/oldest.ts";
import { budget } from "./budget.ts";
import { engine } from "./engine.ts";
import { messages, PSEUDO } from "./messages/plugin.ts";

const project = readFileSync(new URL("../pyproject.toml", import.meta.url), "utf8");
const version = /^version = "(.+)"/m.exec(project)?.[1];
if (!version) throw new Error("pyproject.toml has no version.");

const NIGHT = "#0c1020";
const icon = (name: string, size: number, purpose = "any") => ({
  src: `/icons/${name}.png`,
  sizes: `${size}x${size}`,
  type: "image/png",
  purpose,
});
const screenshot = (
  name: string,
  sizes: string,
  form_factor: "narrow" | "wide",
  label: string,
) => ({ src: `/screenshots/${name}.png`, type: "image/png", sizes, form_factor, label });

export default defineConfig({
  build: { target: TARGETS, modulePreload: { polyfill: false } },
  define: { "import.meta.env.VERSION": JSON.stringify(version) },
  // For `make dev`, which runs the back end.
  server: {
    host: "127.0.0.1",
    proxy: { "^/(socket|config.json|status.json)": { target: process.env.TACIT_SERVER, ws: true } },
  },
  worker: { format: "es" },
  plugins: [
    messages(),
    engine(),
    budget(45_000),
    VitePWA({
      strategies: "injectManifest",
      srcDir: "src",
      filename: "sw.ts",
      injectRegister: false,
      manifest: {
        id: "/",
        name: "Tacit",
        short_name: "Tacit",
        description: "Number games for friends round a table, each on their own phone.",
        categories: ["games"],
        display: "standalone",
        background_color: NIGHT,
        theme_color: NIGHT,
        icons: [icon("192", 192), icon("512", 512), icon("maskable", 512, "maskable")],
        screenshots: [
          screenshot("narrow", "390x844", "narrow", "A level in play"),
          screenshot("wide", "1024x640", "wide", "A level in play on a wide screen"),
        ],
      },
      includeManifestIcons: false,
      injectManifest: {
        globPatterns: ["index.html", "{dial,old-browser}.js", "assets/*.{js,css}", "icons/*.svg"],
        globIgnores: [`assets/${PSEUDO}.*`],
        target: TARGETS,
        rollupFormat: "iife",
        buildPlugins: { vite: [messages()] },
      },
    }),
  ],
});
