import js from "@eslint/js";
import globals from "globals";
import { UNCHECKED } from "./.ci/unchecked.js";

const PAGES = ["service/**", "examples/browser/**"];
const LIBRARY = "clients/js/**";

export default [
  { ignores: [...UNCHECKED, ".venv*/", ".tools/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: PAGES.map((folder) => `${folder}/*.js`), languageOptions: { globals: globals.browser } },
  { files: [`${LIBRARY}/*.js`], languageOptions: { globals: globals["shared-node-browser"] } },
  { ignores: [...PAGES, LIBRARY], languageOptions: { globals: globals.nodeBuiltin } },
];
