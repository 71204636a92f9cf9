// Builds every entry into the Python package, or into the folder that is named: node build.js [FOLDER]

import { readFileSync, rmSync } from "node:fs";
import { basename, resolve } from "node:path";
import { parse, Resource, serialize } from "@fluent/syntax";
import { build } from "vite";

const root = import.meta.dirname;
const outDir = resolve(process.argv[2] ?? `${root}/../../service/poker_squares/web`);

/** A plugin that cuts each language down to the messages that `code` names, without the translators' comments. */
function onlyMessagesOf(code) {
  const named = new Set(code.match(/(?<=["`])[a-z-]+(?=["`])/g));
  const isNeeded = ({ type, id }) => type === "Term" || (type === "Message" && named.has(id.name));
  return {
    name: "only-messages-in-use",
    enforce: "pre",
    load(id) {
      const [file, query] = id.split("?");
      if (!file.endsWith(".ftl")) return undefined;
      const entries = parse(readFileSync(file, "utf8"), {}).body.filter(isNeeded);
      const source = serialize(
        new Resource(entries.map((entry) => Object.assign(entry, { comment: null }))),
        {},
      );
      const value =
        query === "raw"
          ? source
          : this.getFileName(this.emitFile({ type: "asset", name: basename(file), source }));
      return `export default ${JSON.stringify(value)};`;
    },
  };
}

/** A plugin that drops the library's routes which `code` defines but never calls. A bundler keeps every method. */
function onlyRoutesOf(code) {
  const isCalled = (name) => code.split(new RegExp(`\\b${name}\\b`)).length > 2;
  return {
    name: "only-routes-in-use",
    enforce: "pre",
    transform(source, id) {
      if (!id.endsWith("/js/src/routes.js")) return undefined;
      const methods = /^ {2}(?!constructor)(\w+)\(.*?^ {2}\}/gms;
      return source.replace(methods, (method, name) => (isCalled(name) ? method : ""));
    },
  };
}

/** A minifier leaves the text of templates alone, and their indentation would add 2% to what is downloaded. */
const withoutIndentation = {
  name: "without-indentation",
  transform: (code, id) => (id.endsWith(".ts") ? code.replace(/\n\s+/g, "\n") : undefined),
};

if (!process.argv[2]) rmSync(outDir, { recursive: true, force: true });
for (const mode of ["index", "admin", "docs", "frame", "embed"]) {
  const options = { root, mode, logLevel: "warn" };
  // A first pass finds which messages and routes this entry uses. An embed needs about half of them.
  const { output } = await build({ ...options, build: { write: false } });
  const code = output.map((file) => file.code ?? (file.fileName.endsWith(".html") ? file.source : "")).join();
  await build({
    ...options,
    plugins: [onlyMessagesOf(code), onlyRoutesOf(code), withoutIndentation],
    build: { outDir, emptyOutDir: false },
  });
}
