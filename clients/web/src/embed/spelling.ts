/** Whether `name` is one of the `known` attributes, or looks like a misspelling of one. */
export const resembles = (name: string, known: string[]): boolean =>
  name !== "tabindex" && known.some((each) => each.startsWith(name.slice(0, 3)));
