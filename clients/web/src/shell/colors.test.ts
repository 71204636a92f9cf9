import { expect, test } from "vitest";
import { BLACK, contrast, READABLE, readableOn, type Rgb, textOn, WHITE } from "./colors";

const STEPS = [0, 51, 102, 119, 153, 204, 255];
const COLORS = STEPS.flatMap((red) => STEPS.flatMap((green) => STEPS.map((blue): Rgb => [red, green, blue])));

test("contrast is as WCAG defines it", () => {
  expect(contrast(BLACK, WHITE)).toBe(21);
  expect(contrast([118, 118, 118], WHITE)).toBeCloseTo(4.54, 2);
});

test("text can be read on any colour, and so can a link in any other", () => {
  const contrasts = COLORS.flatMap((background, n) => [
    contrast(background, textOn(background)),
    contrast(background, readableOn(background, COLORS[(n * 37) % COLORS.length] ?? BLACK)),
  ]);
  expect(Math.min(...contrasts)).toBeGreaterThanOrEqual(READABLE);
});
