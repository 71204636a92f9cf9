import { h, icon } from "../dom.js";
import { holdTaps } from "../taps.js";

/** A modal that rises from the bottom of a phone. Escape, its button or a tap outside closes it. */
export function openSheet(title, ...content) {
  for (const other of document.querySelectorAll("dialog")) other.close();
  const sheet = h(
    "dialog.sheet",
    {
      "aria-label": title,
      onclose: () => {
        sheet.remove();
        holdTaps();
      },
      onclick: ({ target }) => target === sheet && sheet.close(),
    },
    h(
      "div.stack",
      { tabindex: -1, autofocus: "" },
      h(
        "div.spread",
        h("h2", title),
        h("button.quiet.round", { "aria-label": "Close", onclick: () => sheet.close() }, icon("close")),
      ),
      content,
    ),
    h("div.notices", { role: "status" }),
  );
  document.body.append(sheet);
  sheet.showModal();
  holdTaps();
  return sheet;
}

/** For what a sheet's buttons start: closing the sheet calls it off. */
export function untilClosed(sheet, api) {
  const closing = new AbortController();
  sheet.addEventListener("close", () => closing.abort());
  return api.with({ signal: closing.signal });
}

/** Asks before something that cannot be undone. */
export function confirmed(title, text, verb) {
  const answer = (value) => () => sheet.close(value);
  const sheet = openSheet(
    title,
    h("p.muted", text),
    h(
      "div.buttons",
      h("button", { onclick: answer("no") }, "Cancel"),
      h("button.danger", { onclick: answer("yes") }, verb),
    ),
  );
  return new Promise((resolve) =>
    sheet.addEventListener("close", () => resolve(sheet.returnValue === "yes")),
  );
}
