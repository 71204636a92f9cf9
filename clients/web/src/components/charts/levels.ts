/** Returns two to five round numbers that span `values`, the highest first, for a chart's vertical axis. */
export function levelsFor(values: number[]): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const decade = 10 ** Math.max(0, Math.floor(Math.log10((most - least) / 3)));
  const gap = ([1, 2, 5].find((size) => most - least <= 3 * size * decade) ?? 10) * decade;
  const low = Math.floor(least / gap);
  const high = Math.max(Math.ceil(most / gap), low + 1);
  return Array.from({ length: high - low + 1 }, (_, n) => (high - n) * gap);
}
