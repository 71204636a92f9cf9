// Fails if code for browsers uses anything that the oldest Safari we support lacks.
// Usage: node .ci/safari/check.js FOLDER... [--built FOLDER]
// Built code has lost its types and includes libraries that test for what they use, so only its syntax is checked.

import { readdirSync, readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { parseArgs } from "node:util";
import { newMarkup } from "./markup.js";
import { newApis, newSyntax } from "./scripts.js";
import { newStyles } from "./styles.js";
import { OLDEST } from "./support.js";

// What may be used all the same, and why. An entry that starts with a file holds for that file alone.
const HARMLESS = {
  "clients/js/src/signals.js api.AbortSignal.any_static": "It is used only where it exists.",
  "clients/web/src/embed/embedded.ts api.CSSStyleSheet.replaceSync": "It is used only where it exists.",
  "clients/web/src/embed/embedded.ts api.ShadowRoot.adoptedStyleSheets": "It is used only where it exists.",
  "clients/web/src/shell/awake.ts api.Navigator.wakeLock": "It is used only where it exists.",
  "clients/web/src/shell/awake.ts api.WakeLock.request": "It is used only where it exists.",
  "clients/web/src/shell/awake.ts api.WakeLockSentinel.release": "It is used only where it exists.",
  "api.HTMLElement.focus.options_preventScroll_parameter":
    "On iOS 15.4 alone, a page may scroll to the focus.",
  "css.at-rules.media.forced-colors": "Apple's systems have no forced colours.",
  "css.properties.-webkit-tap-highlight-color": "A Mac has no highlight to remove.",
  "css.properties.cursor": "An iPhone has no cursor.",
  "css.properties.field-sizing": "A long text scrolls inside its box.",
  "css.properties.forced-color-adjust": "Apple's systems have no forced colours.",
  "css.properties.hyphens": "It is given with its prefix too.",
  "css.properties.overscroll-behavior": "The page behind a sheet may scroll.",
  "css.properties.resize": "An iPhone has no handle to remove.",
  "css.properties.text-wrap": "Lines break less evenly.",
  "css.properties.user-select": "It is given with its prefix too.",
  "html.global_attributes.autocapitalize": "A Mac has no keyboard on its screen.",
};

/** The text inside each such tag of a page, on the lines where it stands. */
function inside(tag, page) {
  const parts = page.split(new RegExp(`(?<=<${tag}\\b[^>]*>)([^]*?)(?=</${tag}>)`));
  return parts.map((part, index) => (index % 2 ? part : part.replace(/[^\n]/g, ""))).join("");
}

function* faultsIn(paths) {
  const scripts = new Map();
  for (const path of paths.filter((each) => /(?<!\.test|\.config|build)\.(js|ts|css|html)$/.test(each))) {
    const text = readFileSync(path, "utf8");
    const found = path.endsWith(".css") ? newStyles(text) : [];
    if (/\.[jt]s$/.test(path)) scripts.set(path, text);
    if (path.endsWith(".html")) {
      scripts.set(`${path}.js`, inside("script", text));
      found.push(...newMarkup(text), ...newStyles(inside("style", text)));
    }
    for (const fault of found) yield { path, ...fault };
  }
  // TypeScript's syntax is checked once it has been built.
  for (const [path, text] of scripts)
    if (path.endsWith(".js")) for (const fault of newSyntax(text)) yield { path, ...fault };
  yield* newApis(scripts);
}

function* faultsInBuild(paths) {
  for (const path of paths.filter((each) => /\.(js|html)$/.test(each))) {
    const text = readFileSync(path, "utf8");
    for (const fault of newSyntax(path.endsWith(".js") ? text : inside("script", text))) yield { path, ...fault };
  }
}

function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = resolve(folder, entry.name);
    return entry.name === "node_modules" ? [] : entry.isDirectory() ? filesIn(path) : [path];
  });
}

const { values, positionals } = parseArgs({ options: { built: { type: "string" } }, allowPositionals: true });
const built = values.built ? filesIn(values.built) : [];
for (const { path, line, feature } of [...faultsIn(positionals.flatMap(filesIn)), ...faultsInBuild(built)]) {
  const file = relative(".", path).replace(/\.html\.js$/, ".html");
  // A feature's entry also covers what is under it, such as a property's values.
  const isCovered = (name) =>
    [feature, `${file} ${feature}`].some((each) => `${each}.`.startsWith(`${name}.`));
  if (Object.keys(HARMLESS).some(isCovered)) continue;
  console.log(`${file}:${line}: Safari ${OLDEST} lacks ${feature}`);
  process.exitCode = 1;
}
