// Finds the features that scripts use. TypeScript tells whose member a name is, which a linter alone cannot.

import { Linter } from "eslint";
import ts from "typescript";
import { newMarkup } from "./markup.js";
import { entry, isMissing, nameOf, under } from "./support.js";

// Safari 15.4 parses all of ES2022 but these two, and nothing later.
const SYNTAX = {
  languageOptions: { ecmaVersion: 2022 },
  linterOptions: { noInlineConfig: true },
  rules: {
    "no-restricted-syntax": [
      "error",
      { selector: "StaticBlock", message: "javascript.classes.static.initialization_blocks" },
      {
        selector: String.raw`Literal[regex.pattern=/\(\?<[=!]/]`,
        message: "javascript.regular_expressions.lookbehind_assertion",
      },
    ],
  },
};
const OWNERS = ["api", "javascript.builtins"];
const MEMBERS = new Map();
for (const member of [...OWNERS, "javascript.builtins.Intl"].flatMap(under).flatMap(under))
  MEMBERS.set(nameOf(member), [...(MEMBERS.get(nameOf(member)) ?? []), member]);

/** Gives `{line, feature}` for each piece of syntax that is too new. */
export function* newSyntax(text) {
  for (const { line, message } of new Linter().verify(text, SYNTAX)) yield { line, feature: message };
}

/** Takes a map from paths to scripts, and gives `{path, line, feature}` for each API that is too new. */
export function* newApis(scripts) {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const settings = {
    ...config.compilerOptions,
    lib: ["esnext", "dom", "dom.iterable"],
    moduleDetection: "force",
  };
  const { options } = ts.convertCompilerOptionsFromJson(settings, ts.sys.getCurrentDirectory());
  options.pathsBasePath = ts.sys.getCurrentDirectory();
  const host = ts.createCompilerHost(options, true);
  host.readFile = (path) => scripts.get(path) ?? ts.sys.readFile(path);
  const program = ts.createProgram([...scripts.keys()], options, host);
  const checker = program.getTypeChecker();
  const isOurs = (symbol) =>
    symbol?.declarations?.some((each) => !program.isSourceFileDefaultLibrary(each.getSourceFile()));

  const files = [...scripts.keys()].map((path) => program.getSourceFile(path));
  const nodes = files.flatMap((file) => descendants(file));
  const ourMethods = new Set(nodes.filter(ts.isMethodDeclaration).map(({ name }) => name.text));

  function member(receiver, name, isCalled) {
    const type = checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(receiver)));
    const symbol = type.getProperty(name);
    if (isOurs(symbol)) return [];
    const owners = [receiver.getText(), ...ancestry(type)].map((owner) =>
      owner.replace(/^Readonly|Constructor$/, ""),
    );
    const candidates = MEMBERS.get(name) ?? [];
    const known = owners.flatMap((owner) => candidates.filter((each) => each.split(".").at(-2) === owner));
    if (known.length) return known.slice(0, 1);
    if (["globalThis", "window", "self"].includes(owners[0])) return global(name);
    // With no type to go by, a name counts if it is too new on everything that has it. Fields of ours such as
    // `turn` share their names with rare APIs, so a name that is not called counts only if elements have it.
    if (!candidates.every(isMissing) || ourMethods.has(name)) return [];
    return candidates.filter((each) => isCalled || /^api\.(HTML)?Element\./.test(each)).slice(0, 1);
  }

  function ancestry(type) {
    const bases = type.isUnion() ? type.types : ((type.target ?? type).getBaseTypes() ?? []);
    return [type.getSymbol()?.name ?? [], bases.flatMap(ancestry)].flat();
  }

  function featuresOf(node) {
    const { parent } = node;
    if (!parent) return [];
    if (ts.isPropertyAccessExpression(node)) {
      const isCalled = ts.isCallExpression(parent) && parent.expression === node;
      return withOptions(member(node.expression, node.name.text, isCalled), node);
    }
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(parent))
      return member(parent, (node.propertyName ?? node.name).getText());
    if (ts.isTaggedTemplateExpression(node) && node.tag.getText() === "html")
      return [...newMarkup(staticText(node.template))].map(({ feature }) => feature);
    if (!ts.isIdentifier(node) || parent.name === node || parent.propertyName === node) return [];
    return isOurs(checker.getSymbolAtLocation(node)) ? [] : withOptions(global(node.text), node);
  }

  for (const node of nodes)
    for (const feature of featuresOf(node).filter(isMissing)) {
      const file = node.getSourceFile();
      const { line } = file.getLineAndCharacterOfPosition(node.getStart());
      yield { path: file.fileName, line: line + 1, feature };
    }
}

const global = (name) =>
  [...OWNERS, "api.Window"]
    .map((owner) => `${owner}.${name}`)
    .filter(entry)
    .slice(0, 1);

const keysOf = (node) =>
  node && ts.isObjectLiteralExpression(node) ? node.properties.flatMap(({ name }) => name?.text ?? []) : [];

/** Adds the options that a call passes, such as `preventScroll` to `focus`. */
function withOptions(features, callee) {
  const keys = callee.parent.expression === callee ? (callee.parent.arguments ?? []).flatMap(keysOf) : [];
  return features.flatMap((each) => [each, ...keys.map((key) => `${each}.options_${key}_parameter`)]);
}

/** A template's text, without its expressions. */
function staticText(template) {
  const parts = template.head ? [template.head, ...template.templateSpans.map(({ literal }) => literal)] : [template];
  return parts.map(({ text }) => text).join("");
}

function descendants(node, found = []) {
  found.push(node);
  node.forEachChild((child) => void descendants(child, found));
  return found;
}
