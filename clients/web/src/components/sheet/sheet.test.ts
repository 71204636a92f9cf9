import { html } from "lit";
import { afterEach, expect, test, vi } from "vitest";
import { ENGLISH } from "../../i18n/english";
import "./sheet";

async function open(contained: boolean) {
  const sheet = Object.assign(document.createElement("poker-sheet"), {
    words: ENGLISH,
    heading: "Scores",
    content: html`<p>Inside</p>`,
    contained,
  });
  const onDismiss = vi.fn();
  sheet.addEventListener("sheet-dismiss", onDismiss);
  document.body.append(sheet);
  await sheet.updateComplete;
  return { sheet, onDismiss, dialog: sheet.querySelector("dialog") as HTMLDialogElement };
}

afterEach(() => document.body.replaceChildren());

test("it opens with its name, and takes the focus", async () => {
  const { dialog } = await open(false);
  expect([dialog.open, dialog.getAttribute("aria-label")]).toEqual([true, "Scores"]);
  expect(dialog.contains(document.activeElement)).toBe(true);
});

test("its button and a press outside dismiss it, and a press inside does not", async () => {
  const { dialog, onDismiss } = await open(false);
  dialog.querySelector("p")?.click();
  expect(onDismiss).toHaveBeenCalledTimes(0);
  dialog.querySelector("button")?.click();
  // A press on the backdrop has the dialog itself as its target.
  dialog.click();
  expect(onDismiss).toHaveBeenCalledTimes(2);
});

test("a contained one leaves the focus alone, and Escape inside it dismisses it", async () => {
  const { dialog, onDismiss } = await open(true);
  expect([dialog.open, document.activeElement]).toEqual([true, document.body]);
  dialog.querySelector("p")?.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
  expect(onDismiss).toHaveBeenCalledTimes(1);
});
