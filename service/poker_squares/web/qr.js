// A QR code (ISO/IEC 18004), in byte mode with the lowest error correction. It is made here because a sign-in
// link must reach no other server and no log, and the page has no build step to bring a package in.

// By version: the check bytes of each block, and the number of blocks.
const CHECK_BYTES = [7, 10, 15, 20, 26, 18, 20, 24, 30, 18, 20, 24, 26, 30, 22];
const BLOCKS = [1, 1, 1, 1, 1, 2, 2, 2, 2, 4, 4, 4, 4, 4, 6];
// Level L with mask 0, which darkens like a chessboard, and their check bits.
const FORMAT = 0b111011111000100;

/** @typedef {(boolean | null)[][]} Modules Dark or light, by row and column. Null is free for data. */

/**
 * Null if the text is over 520 bytes.
 * @param {string} text
 */
export function qrModules(text) {
  const bytes = [...new TextEncoder().encode(text)];
  for (let version = 1; version <= BLOCKS.length; version++) {
    const modules = fixedPatterns(version);
    const free = freeModules(modules);
    const [checks, blocks] = [CHECK_BYTES[version - 1], BLOCKS[version - 1]];
    const data = padded(bytes, version, Math.floor(free.length / 8) - checks * blocks);
    if (!data) continue;
    const bits = interleaved(data, checks, blocks).flatMap((byte) => bitsOf(byte, 8));
    free.forEach(([row, col], n) => (modules[row][col] = Boolean(bits[n]) !== ((row + col) % 2 === 0)));
    return modules;
  }
  return null;
}

/** @type {(length: number) => number[]} */
const upTo = (length) => [...Array(length).keys()];

/** @type {(number: number, width: number) => number[]} */
const bitsOf = (number, width) => upTo(width).map((n) => (number >> (width - 1 - n)) & 1);

/** @param {number} version */
function fixedPatterns(version) {
  const size = 17 + 4 * version;
  /** @type {Modules} */
  const modules = upTo(size).map(() => Array(size).fill(null));
  /** @type {(row: number, col: number, radius: number, lightRings: number[]) => void} */
  const target = (row, col, radius, lightRings) =>
    modules.forEach((line, r) =>
      line.forEach((_, c) => {
        const ring = Math.max(Math.abs(r - row), Math.abs(c - col));
        if (ring <= radius) line[c] = !lightRings.includes(ring);
      }),
    );
  target(3, 3, 4, [2, 4]);
  target(3, size - 4, 4, [2, 4]);
  target(size - 4, 3, 4, [2, 4]);

  const gaps = Math.floor(version / 7) + 1;
  const step = 2 * Math.ceil((size - 13) / (2 * gaps));
  const centres = version === 1 ? [] : [6, ...upTo(gaps).map((n) => size - 7 - n * step)];
  for (const row of centres)
    for (const col of centres) if (modules[row][col] === null) target(row, col, 2, [1]);
  for (const n of upTo(size)) modules[6][n] = modules[n][6] ??= n % 2 === 0;

  for (const n of upTo(15)) {
    const isDark = Boolean((FORMAT >> n) & 1);
    modules[n < 6 ? n : n < 8 ? n + 1 : size - 15 + n][8] = isDark;
    modules[8][n < 8 ? size - 1 - n : n === 8 ? 7 : 14 - n] = isDark;
  }
  modules[size - 8][8] = true;
  if (version < 7) return modules;

  const checks = upTo(12).reduce((rest) => (rest << 1) ^ ((rest >> 11) * 0x1f25), version);
  for (const n of upTo(18)) {
    const [near, far] = [Math.floor(n / 3), size - 11 + (n % 3)];
    modules[near][far] = modules[far][near] = Boolean((((version << 12) | checks) >> n) & 1);
  }
  return modules;
}

/**
 * In the order that data fills them: up and down in strips two wide, from the right, past the timing line.
 * @param {Modules} modules
 */
function freeModules(modules) {
  const size = modules.length;
  return upTo((size - 1) / 2).flatMap((strip) => {
    const right = size - 1 - 2 * strip - (size - 1 - 2 * strip <= 6 ? 1 : 0);
    const rows = strip % 2 ? upTo(size) : upTo(size).reverse();
    return rows
      .flatMap((row) => [right, right - 1].map((col) => [row, col]))
      .filter(([r, c]) => modules[r][c] === null);
  });
}

/** @type {(bytes: number[], version: number, capacity: number) => number[] | null} */
function padded(bytes, version, capacity) {
  const head = [...bitsOf(0b0100, 4), ...bitsOf(bytes.length, version < 10 ? 8 : 16)];
  const bits = [...head, ...bytes.flatMap((byte) => bitsOf(byte, 8)), 0, 0, 0, 0];
  const used = bits.length / 8;
  if (used > capacity) return null;
  return upTo(capacity).map((n) =>
    n < used ? parseInt(bits.slice(8 * n, 8 * n + 8).join(""), 2) : [0xec, 0x11][(n - used) % 2],
  );
}

/** @type {(data: number[], checks: number, count: number) => number[]} */
function interleaved(data, checks, count) {
  const rest = [...data];
  const blocks = upTo(count).map((n) => rest.splice(0, Math.floor(rest.length / (count - n))));
  /** @param {number[][]} lists */
  const inTurn = (lists) =>
    upTo(lists[count - 1].length).flatMap((n) => lists.flatMap((list) => list.slice(n, n + 1)));
  return [...inTurn(blocks), ...inTurn(blocks.map((block) => checkBytes(block, checks)))];
}

/**
 * Reed-Solomon: the remainder after division by the product of (x - 2^n).
 * @type {(block: number[], count: number) => number[]}
 */
function checkBytes(block, count) {
  let [divisor, root] = [[1], 1];
  for (; divisor.length <= count; root = times(root, 2))
    divisor = [...divisor, 0].map((term, n) => term ^ times(divisor[n - 1] ?? 0, root));
  return block.reduce(
    ([first, ...others], byte) => [...others, 0].map((term, n) => term ^ times(divisor[n + 1], first ^ byte)),
    Array(count).fill(0),
  );
}

/**
 * In the field of 256 elements.
 * @type {(a: number, b: number) => number}
 */
const times = (a, b) => bitsOf(b, 8).reduce((sum, bit) => (sum << 1) ^ ((sum >> 7) * 0x11d) ^ (bit * a), 0);
