// Ids are made from names, so that nobody has to type one.

// The service keeps these beginnings for its dailies and for players' own challenges.
const RESERVED = /^(daily|friends)(-|$)/;

/** Returns an id such as `summer-cup`. `kind` stands in for a name that gives none, as a Greek one does. */
export function slugOf(name: string, kind: string): string {
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const slug = (plain.match(/[a-z0-9]+/g) ?? [kind]).join("-").slice(0, 40).replace(/-$/, "");
  return RESERVED.test(slug) ? `${kind}-${slug}` : slug;
}

/** Returns an id with a random ending, so that a name can be used again and an unlisted cup cannot be guessed. */
export function newId(name: string, kind: string): string {
  const ending = [...crypto.getRandomValues(new Uint8Array(8))].map((byte) => (byte % 32).toString(32));
  return `${slugOf(name, kind)}-${ending.join("")}`;
}
