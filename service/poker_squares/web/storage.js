// localStorage, with a stand-in that lasts as long as the page where a browser refuses it.

// Installations under different paths of one host share an origin, and must not share a player.
const PREFIX = `poker-squares:${location.pathname}:`;
const unsaved = new Map();

export function load(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

export function save(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

export const isSaved = (key) => !unsaved.has(key);

export function onChangeInOtherTab(key, listener, signal) {
  addEventListener("storage", (event) => event.key === PREFIX + key && listener(), { signal });
}
