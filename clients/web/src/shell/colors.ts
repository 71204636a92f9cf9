// Light or dark, and text that can be read on a colour that someone else chose.

export type Rgb = [red: number, green: number, blue: number];

export const BLACK: Rgb = [0, 0, 0];
export const WHITE: Rgb = [255, 255, 255];
/** The least contrast for ordinary text, by WCAG. */
export const READABLE = 4.5;

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** Calls `listener` with whether the reader prefers a dark theme, now and whenever that changes. */
export function followColorScheme(listener: (isDark: boolean) => void, signal: AbortSignal): void {
  prefersDark.addEventListener("change", () => listener(prefersDark.matches), { signal });
  listener(prefersDark.matches);
}

/** Returns the channels of any CSS colour, as it would look painted over `beneath`. */
export function rgbOf(color: string, beneath: Rgb = WHITE): Rgb {
  const hex = /^#(..)(..)(..)$/.exec(color)?.slice(1);
  const plain = /^rgb\((\d+), (\d+), (\d+)\)$/.exec(color)?.slice(1);
  // A canvas could do these too, but a browser that guards against fingerprinting would give random pixels.
  if (hex || plain) return (hex?.map((each) => parseInt(each, 16)) ?? plain?.map(Number)) as Rgb;
  const canvas = document.createElement("canvas").getContext("2d");
  if (!canvas) return beneath;
  for (const layer of [cssOf(beneath), color]) {
    canvas.fillStyle = layer;
    canvas.fillRect(0, 0, 1, 1);
  }
  return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)] as Rgb;
}

export const cssOf = (color: Rgb): string => `rgb(${color.join(", ")})`;

/** Returns `color` moved by `share` of the way to `other`. */
export const mix = (color: Rgb, other: Rgb, share: number): Rgb =>
  color.map((channel, n) => Math.round(channel + ((other[n] ?? 0) - channel) * share)) as Rgb;

export function contrast(one: Rgb, other: Rgb): number {
  const [darker = 0, lighter = 0] = [one, other].map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

/** Returns black or white. One of them has a contrast of at least 4.58 with any colour. */
export const textOn = (background: Rgb): Rgb =>
  contrast(background, WHITE) >= contrast(background, BLACK) ? WHITE : BLACK;

/** Returns `color`, made just enough lighter or darker to be read on `background`. */
export function readableOn(background: Rgb, color: Rgb): Rgb {
  const steps = [0, 0.2, 0.4, 0.6, 0.8].map((share) => mix(color, textOn(background), share));
  return steps.find((each) => contrast(background, each) >= READABLE) ?? textOn(background);
}

function luminance(color: Rgb): number {
  const [red = 0, green = 0, blue = 0] = color
    .map((channel) => channel / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
