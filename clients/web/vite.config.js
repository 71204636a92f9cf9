// Each mode builds one entry, and build.js runs them all. With no mode this is the development server.

import { fileURLToPath } from "node:url";
import { viteSingleFile } from "vite-plugin-singlefile";
import { defineConfig } from "vitest/config";

const SERVICE = process.env.SERVICE_URL ?? "http://127.0.0.1:8000";
const BANNER = "/* Generated from clients/web by `make web`. Do not edit. Licences: static/licenses.md */";

/** An embed must not take its text size from the page that it is on, so it measures a `rem` of its own. */
const ownRem = {
  postcssPlugin: "own-rem",
  Declaration(declaration) {
    declaration.value = declaration.value.replace(/(-?[\d.]+)rem\b/g, "calc($1 * var(--rem, 16px))");
  },
};

/** Gives the development server the addresses that the service has for the embeds. */
const embedRoutes = {
  name: "embed-routes",
  configureServer({ middlewares }) {
    middlewares.use((request, _, next) => {
      request.url = request.url
        .replace(/^\/embed\.js/, "/src/embed/main.ts")
        .replace(/^\/embed\/\w+/, "/frame.html");
      next();
    });
  },
};

export default defineConfig(({ command, mode }) => ({
  resolve: {
    alias: { "poker-squares-sdk": fileURLToPath(new URL("../js/src/poker-squares.js", import.meta.url)) },
  },
  // A page has its script and styles inside it, so one round trip brings it all.
  plugins: [command === "serve" ? embedRoutes : mode !== "embed" && viteSingleFile()],
  css: { postcss: { plugins: mode === "embed" ? [ownRem] : [] } },
  // The code resolves these against the server's address, which an embed's page does not share.
  experimental: { renderBuiltUrl: (name, { hostType }) => (hostType === "js" ? name : undefined) },
  build: {
    // Safari 15.4 parses all of ES2022 that we use, which `make check` confirms. Naming it here would
    // rewrite every private field into longer code.
    target: "es2022",
    cssTarget: "safari15.4",
    modulePreload: false,
    license: mode === "index" && { fileName: "static/licenses.md" },
    rolldownOptions: {
      input: command === "serve" ? undefined : mode === "embed" ? "src/embed/main.ts" : `${mode}.html`,
      output: {
        entryFileNames: `${mode}.js`,
        assetFileNames: "static/[name]-[hash][extname]",
        postBanner: BANNER,
      },
    },
  },
  optimizeDeps: { entries: ["*.html", "src/embed/main.ts"] },
  server: {
    proxy: {
      "^/(v1/|go/|docs/|sign-in|manifest.json|openapi.json|asyncapi.json)": { target: SERVICE, ws: true },
    },
    fs: { allow: [".."] },
  },
  test: { environment: "happy-dom" },
}));
