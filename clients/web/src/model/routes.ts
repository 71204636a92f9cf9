// A route is the list of parts in a page's address, such as `["boards", "american:today"]`.

export type Route = (string | number)[];

export const pathOf = (route: Route): string =>
  route.map((part) => encodeURIComponent(part).replaceAll("%3A", ":")).join("/");

/** Returns the route in a URL's hash. A part that cannot be decoded stays as it is, and so matches nothing. */
export function routeOf(hash: string): string[] {
  return hash.replace(/^#\/?/, "").split("/").filter(Boolean).map(decoded);
}

/** Returns the route of a link that came through a chat or a mail, without what those add to its end. */
export function routeOfSharedLink(hash: string): string[] {
  const route = routeOf(hash.replace(/[?&].*/s, "").replace(/(.)#.*/s, "$1"));
  // No id ends in punctuation other than `-` and `_`, so the rest belongs to the sentence around the link.
  while (route.length > 0) {
    const last = route.pop()?.replace(/[^\p{L}\p{N}_-]+$/u, "");
    if (last) return [...route, last];
  }
  return route;
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
