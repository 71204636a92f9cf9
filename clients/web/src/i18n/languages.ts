// The languages that there are, and the choice of one. Each is a Fluent file in `messages/`.

import { ENGLISH, ENGLISH_SOURCE } from "./english";
import { Words } from "./words";

// A language other than English is fetched only by those who read it.
const FILES = import.meta.glob<string>(["./messages/*.ftl", "!./messages/en.ftl"], {
  query: "?url&no-inline",
  import: "default",
  eager: true,
});
const URLS = new Map(Object.entries(FILES).map(([path, url]) => [path.replace(/.*\/|\.ftl$/g, ""), url]));
const TIMEOUT_MS = 10_000;

export const LANGUAGES = ["en", ...URLS.keys()];

const loaded = new Map([["en", Promise.resolve(ENGLISH)]]);

/** Returns the first language that we have among `wanted` and then the browser's, or else English. */
export function chooseLanguage(...wanted: (string | null | undefined)[]): string {
  const primaryTags = [...wanted, ...navigator.languages].map((tag) =>
    (tag ?? "")
      .trim()
      .toLowerCase()
      .replace(/[-_].*/, ""),
  );
  return primaryTags.find((tag) => LANGUAGES.includes(tag)) ?? "en";
}

/** Returns a language's name in that language, such as "Deutsch". */
export function nativeName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

/** Fetches a language from the server at `root`. If that fails it gives English, and the next call tries again. */
export function loadLanguage(language: string, root: URL): Promise<Words> {
  let words = loaded.get(language);
  if (!words) {
    words = fetchWords(language, root).catch(() => {
      loaded.delete(language);
      return ENGLISH;
    });
    loaded.set(language, words);
  }
  return words;
}

async function fetchWords(language: string, root: URL): Promise<Words> {
  // Safari has `AbortSignal.timeout` only from 16.
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), TIMEOUT_MS);
  const response = await fetch(new URL(URLS.get(language) ?? "", root), { signal: timeout.signal });
  if (!response.ok) throw new Error(`The messages for ${language} answered ${response.status}.`);
  return new Words(language, [ENGLISH_SOURCE, await response.text()]);
}
