// A link for someone else, or for another device: as a QR code and as text to copy.

import { h, svg } from "../dom.js";
import { qrModules } from "../qr.js";
import { copyBox } from "./share.js";

const MARGIN = 4;

/** @param {string} url */
export function qrCode(url) {
  const modules = qrModules(url);
  if (!modules) return null;
  const side = modules.length + 2 * MARGIN;
  const dark = modules.flatMap((line, row) =>
    line.map((isDark, col) => (isDark ? `M${col} ${row}h1v1h-1z` : "")),
  );
  return svg(
    "svg.qr",
    { viewBox: `${-MARGIN} ${-MARGIN} ${side} ${side}`, role: "img", "aria-label": "QR code of the link" },
    svg("path", { d: dark.join("") }),
  );
}

/** @param {string} url */
export const invitation = (url) => h("div.invitation", qrCode(url), h("div.stack.tight.grow", copyBox(url)));
