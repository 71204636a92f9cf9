// Routes live in the URL's hash, so the client works under any path with no help from the server.

export const link = (...parts) =>
  `#/${parts.map((part) => encodeURIComponent(part).replaceAll("%3A", ":")).join("/")}`;

export const absoluteLink = (...parts) => location.origin + location.pathname + link(...parts);

export function currentRoute() {
  try {
    return location.hash.replace(/^#\/?/, "").split("/").filter(Boolean).map(decodeURIComponent);
  } catch {
    return [location.hash];
  }
}

const places = new Map();

/** Notes about the current entry of the browser's history, which are there again after Back. */
export function currentPlace() {
  if (!places.has(history.state)) {
    history.replaceState(Math.random(), "");
    places.set(history.state, {});
  }
  return places.get(history.state);
}

/** Draws the current route afresh. */
export const redraw = () => dispatchEvent(new Event("hashchange"));

export function go(hash) {
  if (hash === (location.hash || "#/")) redraw();
  else location.hash = hash;
}

/** Leaves no entry for Back to return to, and keeps the notices. */
export function replaceRoute(hash) {
  history.replaceState(null, "", hash);
  redraw();
}
