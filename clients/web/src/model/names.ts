// Facts about players' names.

interface Named {
  id: string;
  name: string;
}

/** Matches a name that the service made up for a player who gave none. */
export const MADE_UP_NAME = /^(Guest|Player) (\d+)$/;

/**
 * Returns a short tag, by id, for each of `players` whose name reads the same as another's.
 * It is the start of the player's id, so it is the same on every screen, and can be found in a download.
 */
export function tagsFor(players: Named[]): Map<string, string> {
  const ids = new Map<string, string[]>();
  for (const { id, name } of players) {
    const read = name.normalize("NFKC").toLowerCase().replace(/[\s.]/g, "");
    ids.set(read, [...(ids.get(read) ?? []), id]);
  }
  const namesakes = [...ids.values()].filter((each) => each.length > 1).flat();
  return new Map(namesakes.map((id) => [id, id.slice(0, 3)]));
}
