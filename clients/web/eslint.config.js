import js from "@eslint/js";
import { configs as lit } from "eslint-plugin-lit";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

const SERVER = "These know no server: data comes in through properties, and events go out.";
const LIBRARY = "The pages reach the API only through the library.";
const networkGlobals = ["fetch", "WebSocket", "XMLHttpRequest", "EventSource"];

export default defineConfig(
  js.configs.recommended,
  { files: ["*.js"], languageOptions: { globals: { process: "readonly", URL: "readonly" } } },
  {
    files: ["src/**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked, lit["flat/recommended"]],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-restricted-globals": ["error", ...networkGlobals.map((name) => ({ name, message: LIBRARY }))],
      "no-restricted-imports": [
        "error",
        { name: "lit/directives/unsafe-html.js", message: "Users' text must stay text." },
        {
          name: "lit/directives/style-map.js",
          message: "The Content-Security-Policy refuses it. Bind `.style`.",
        },
      ],
    },
  },
  {
    // These fetch files and the guest's cookie, which are outside the API.
    files: ["src/client/cookies.ts", "src/i18n/languages.ts", "src/embed/reader.ts", "src/api-docs/main.ts"],
    rules: { "no-restricted-globals": "off" },
  },
  {
    files: ["src/{components,model,i18n}/**/*.ts"],
    rules: {
      "@typescript-eslint/no-restricted-imports": [
        "error",
        {
          patterns: [
            { regex: "/(client|shell|views|site|console|embed)/", message: SERVER },
            { regex: "^poker-squares-sdk", allowTypeImports: true, message: SERVER },
          ],
        },
      ],
    },
  },
);
