import { type Message, parse, type SelectExpression, type VariableReference, Visitor } from "@fluent/syntax";
import { describe, expect, test } from "vitest";
import { ENGLISH } from "./english";
import { chooseLanguage } from "./languages";

const FILES = import.meta.glob<string>("./messages/*.ftl", { query: "?raw", import: "default", eager: true });
const SOURCES = import.meta.glob<string>(["../**/*.ts", "!**/*.test.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});
const PLURAL_KEY = /^(zero|one|two|few|many|other|\d+)$/;

/** The variables of one message, and the cases that it tells apart, such as `hand:flush`. */
class Needs extends Visitor {
  readonly variables = new Set<string>();
  /** Those that it shows. A language with no plurals may leave out one that English only selects on. */
  readonly shown = new Set<string>();
  readonly cases = new Set<string>();

  override visitVariableReference({ id }: VariableReference): void {
    this.variables.add(id.name);
    this.shown.add(id.name);
  }

  override visitSelectExpression(select: SelectExpression): void {
    const keys = select.variants.map(({ key }) => (key.type === "Identifier" ? key.name : key.value));
    const selector = select.selector.type === "VariableReference" ? select.selector.id.name : "";
    for (const key of keys) if (!PLURAL_KEY.test(key)) this.cases.add(`${selector}:${key}`);
    // Wherever a table's name is given, so is its id.
    if (selector) this.variables.add(selector === "tableId" ? "table" : selector);
    for (const { value } of select.variants) this.visit(value);
  }
}

function read(source: string): Map<string, Needs> {
  const { body } = parse(source, {});
  expect(body.filter(({ type }) => type === "Junk")).toEqual([]);
  const messages = body.filter((entry): entry is Message => entry.type === "Message");
  const byId = new Map(
    messages.map((message) => {
      const needs = new Needs();
      needs.visit(message);
      return [message.id.name, needs];
    }),
  );
  expect(byId.size, "An id is there twice").toBe(messages.length);
  return byId;
}

/** Returns what a translation lacks, or has that the code does not give it. */
function faultsOf(translation: string, english: string): string[] {
  const [found, wanted] = [read(translation), read(english)];
  const faults = [...found.keys()].filter((id) => !wanted.has(id)).map((id) => `${id} is not in English`);
  for (const [id, needs] of wanted) {
    const has = found.get(id);
    if (!has) faults.push(`${id} is missing`);
    else
      faults.push(
        ...[...needs.cases]
          .filter((each) => !has.cases.has(each))
          .map((each) => `${id} lacks the case ${each}`),
        ...[...needs.shown].filter((each) => !has.variables.has(each)).map((each) => `${id} lacks $${each}`),
        ...[...has.variables]
          .filter((each) => !needs.variables.has(each))
          .map((each) => `${id} is given no $${each}`),
      );
  }
  return faults;
}

const english = FILES["./messages/en.ftl"] ?? "";

test.each(Object.entries(FILES))("%s has every message, case and variable", (_, source) => {
  expect(faultsOf(source, english)).toEqual([]);
});

test("that check finds each kind of fault", () => {
  const wanted = "a = A\nb = { $n }\nc = { $k ->\n  [x] X\n *[y] Y\n}\n";
  expect(faultsOf("b = { $m }\nc = { $k ->\n *[y] Y\n}\nd = D\n", wanted)).toEqual([
    "d is not in English",
    "a is missing",
    "b lacks $n",
    "b is given no $m",
    "c lacks the case k:x",
  ]);
});

test("the code uses every message, and no other", () => {
  const used = Object.values(SOURCES).flatMap((code) => [...code.matchAll(/\b(?:t|rich)\(\s*"([^"]+)"/g)]);
  expect([...new Set(used.map(([, id]) => id))].sort()).toEqual([...read(english).keys()].sort());
});

describe("a reader's language", () => {
  test.each([
    [["pt-BR"], "pt"],
    [[" DE_at "], "de"],
    [["xx", null, "fr-CA"], "fr"],
    [["xx"], "en"],
  ])("%j gives %s", (wanted, language) => {
    expect(chooseLanguage(...wanted)).toBe(language);
  });
});

test.each([
  [0, "in 1 second"],
  [59, "in 59 seconds"],
  [121, "in 3 minutes"],
  [3599, "in 60 minutes"],
  [86_399, "in 24 hours"],
])("a wait of %i seconds is %s", (seconds, words) => {
  expect(ENGLISH.after(seconds)).toBe(words);
});
