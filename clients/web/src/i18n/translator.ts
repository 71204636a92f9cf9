// Messages, numbers and dates in one language.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { TemplateResult } from "lit";

export type MessageArguments = Record<string, string | number>;

// No message and no text from a user has this character, so it can mark where markup goes.
const MARK = "\0";
const UNITS = [
  ["hour", 3600],
  ["minute", 60],
] as const;

export class Translator {
  /** The locale of numbers and dates. It has the reader's region, if their browser names one for this language. */
  readonly locale: string;
  readonly #bundle: FluentBundle;

  /** `sources` are Fluent files. A message in a later one replaces that of an earlier one. */
  constructor(
    readonly language: string,
    sources: string[],
  ) {
    // Some browsers on Linux give a tag such as `en-US@posix`, which Intl refuses.
    const regional = new RegExp(`^${language}-[a-z]{2}\\b`, "i");
    this.locale = navigator.languages.map((tag) => regional.exec(tag)?.[0]).find(Boolean) ?? language;
    // Fluent's invisible isolation marks would end up in copied text. Names on the page are in `<bdi>` instead.
    this.#bundle = new FluentBundle(this.locale, { useIsolating: false });
    for (const source of sources)
      this.#bundle.addResource(new FluentResource(source), { allowOverrides: true });
  }

  /** Returns a message. Write `id` out in full, because a test finds the messages in use by searching for them. */
  readonly t = (id: string, values?: MessageArguments): string => {
    const pattern = this.#bundle.getMessage(id)?.value;
    const errors = pattern ? [] : [new Error(`There is no message called ${id}.`)];
    const text = pattern ? this.#bundle.formatPattern(pattern, values, errors) : id;
    // A fault in one message is reported, but does not stop the page from being drawn.
    for (const error of errors) reportError(error);
    return text;
  };

  /** Returns a message for a template. Unlike `t`, it also takes templates as values, such as a link. */
  readonly rich = (id: string, values: Record<string, string | number | TemplateResult>): unknown[] => {
    const marked = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === "object" ? MARK + name + MARK : value,
    ]);
    return this.t(id, Object.fromEntries(marked) as MessageArguments)
      .split(MARK)
      .map((part, index) => (index % 2 ? values[part] : part));
  };

  number(value: number, options?: Intl.NumberFormatOptions): string {
    return value.toLocaleString(this.locale, options);
  }

  /** Returns a number with exactly `digits` after the decimal mark. */
  fixed(value: number, digits: number): string {
    return this.number(value, { minimumFractionDigits: digits, maximumFractionDigits: digits });
  }

  /** Returns a whole number with its sign, such as "+3" or "−12". */
  signed(value: number): string {
    return (value < 0 ? "−" : value > 0 ? "+" : "") + this.number(Math.abs(value));
  }

  /** Returns a moment in the reader's time zone. */
  time(moment: string | number): string {
    return new Date(moment).toLocaleString(this.locale, {
      day: "numeric",
      month: "short",
      year: "numeric",
      hour: "numeric",
      minute: "2-digit",
    });
  }

  /** Returns a date of the operator's calendar, which must not be moved into the reader's time zone. */
  day(date: string | Date): string {
    const part = (options: Intl.DateTimeFormatOptions) =>
      new Date(date).toLocaleDateString(this.locale, { ...options, timeZone: "UTC" });
    return this.capitalise(
      this.t("day", {
        weekday: part({ weekday: "long" }),
        // The day and the month stay on one line.
        date: part({ day: "numeric", month: "long", year: "numeric" }).replace(" ", "\u00a0"),
      }),
    );
  }

  /** Returns a wait in the largest unit that suits it, rounded up, such as "in 60 minutes". */
  after(seconds: number): string {
    const [unit, size] = UNITS.find(([, each]) => seconds >= 2 * each) ?? ["second", 1];
    return new Intl.RelativeTimeFormat(this.locale).format(Math.max(1, Math.ceil(seconds / size)), unit);
  }

  capitalise(text: string): string {
    return text.charAt(0).toLocaleUpperCase(this.locale) + text.slice(1);
  }
}
