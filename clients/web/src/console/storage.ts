// What the console keeps in the browser.

const PREFIX = `poker-squares:${location.pathname}:`;

const entriesIn = (storage: () => Storage) => ({
  get: (name: string): string | null => storage().getItem(PREFIX + name),
  set: (name: string, value: string | null): void =>
    value === null ? storage().removeItem(PREFIX + name) : storage().setItem(PREFIX + name, value),
  names: (): string[] =>
    Object.keys(storage()).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [])),
});

/** The token and unsent forms last as long as the tab, so that a shared computer does not keep them. */
export const tabStorage = entriesIn(() => sessionStorage);
export const deviceStorage = entriesIn(() => localStorage);
