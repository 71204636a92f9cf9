// What the page says outside any one view: notices, screen-reader announcements and the connection's state.

import { fill, h } from "./dom.js";

export function notify(text) {
  // An open sheet covers the page and hides it from screen readers, so it has a region of its own.
  const region = document.querySelector("dialog[open] .notices") ?? document.querySelector("body > .notices");
  const notice = h("p.notice", text);
  fill(region, notice);
  setTimeout(() => notice.remove(), 2500 + 45 * text.length);
}

export function announce(text) {
  document.getElementById("announcer").textContent = text;
}

export function showConnection(up) {
  const banner = document.getElementById("connection");
  const text = up ? "" : "Connection lost. Reconnecting…";
  if (banner.textContent !== text) banner.textContent = text;
}

export function clearNotices() {
  fill(document.querySelector("body > .notices"));
}
