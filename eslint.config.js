import js from "@eslint/js";
import globals from "globals";
import { UNCHECKED } from "./.ci/unchecked.js";

const PAGES = ["examples/browser/**"];
const LIBRARY = "clients/js/**";

export default [
  // The web client has a configuration of its own, and its build is in the service.
  { ignores: [...UNCHECKED, ".venv*/", ".tools/", "clients/web/", "service/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: PAGES.map((folder) => `${folder}/*.js`), languageOptions: { globals: globals.browser } },
  { files: [`${LIBRARY}/*.js`], languageOptions: { globals: globals["shared-node-browser"] } },
  { ignores: [...PAGES, LIBRARY], languageOptions: { globals: globals.nodeBuiltin } },
];
