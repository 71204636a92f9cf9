// The console's forms, buttons and lists. It shows the server's own words, which are written for an operator.

import { fill, h, icon } from "../dom.js";
import { action } from "../errors.js";
import { notify } from "../feedback.js";
import { link, redraw } from "../navigation.js";
import { confirmed } from "../parts/sheet.js";

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {string} [type] An input's, or `textarea`.
 * @property {string | number | boolean | null} [value] A time is as the API writes it.
 * @property {{ id: string, name: string }[]} [options]
 * @property {boolean} [required]
 * @property {boolean} [disabled]
 */

export const PAGE = 25;

/** @param {Error} error */
export const complain = (error) => error.name !== "AbortError" && notify(error.message);

/** @type {(title: unknown, ...content: unknown[]) => Element} */
export const panel = (title, ...content) => h("section.panel", h("h2", title), content);

/** @type {(href: string, title: unknown, note: unknown, ...end: unknown[]) => Element} */
export const row = (href, title, note, ...end) =>
  h(
    "li",
    h(
      "a.row",
      { href },
      h("span.grow", h("b", title), " ", h("span.small.muted", note)),
      end,
      icon("forward"),
    ),
  );

/** @type {(items: unknown[], none: string) => Element} */
export const rows = (items, none) => (items.length > 0 ? h("ul.rows", items) : h("p.small.muted", none));

/** @type {(page: { offset: number, total: number }, ...route: string[]) => Element} */
export const pager = ({ offset, total }, ...route) =>
  h(
    "div.buttons",
    offset > 0 && h("a.button", { href: link(...route, Math.max(0, offset - PAGE)) }, "Previous"),
    offset + PAGE < total && h("a.button", { href: link(...route, offset + PAGE) }, "Next"),
  );

/**
 * A button that asks first, and draws the page again afterwards.
 * @type {(verb: string, question: string, consequence: string, work: () => Promise<unknown>) => Element}
 */
export function asking(verb, question, consequence, work) {
  async function press() {
    if (!(await confirmed(question, consequence, verb))) return;
    await work();
    redraw();
    notify("Done.");
  }
  return h("button", { onclick: action(press, complain) }, verb);
}

/**
 * `submit` is given the fields that are filled in, and those that the operator has changed.
 * @param {Field[]} fields
 * @param {string} verb
 * @param {(values: any, changes: any) => Promise<unknown>} submit
 */
export function form(fields, verb, submit, layout = "div.fields") {
  const controls = fields.map(control);
  const problem = h("p.small.problem", { role: "alert" });
  const first = controls.map(valueOf);
  function send() {
    fill(problem);
    const all = controls.map((each, n) => ({ name: each.name, value: valueOf(each), before: first[n] }));
    /** @param {typeof all} some */
    const named = (some) => Object.fromEntries(some.map(({ name, value }) => [name, value]));
    return submit(
      named(all.filter(({ value }) => value !== null)),
      named(all.filter(({ value, before }) => value !== before)),
    );
  }
  return h(
    "form.stack",
    { onsubmit: action(send, (/** @type {Error} */ error) => fill(problem, error.message)) },
    h(
      layout,
      controls.map((each, n) => h("label", fields[n].label, each)),
    ),
    problem,
    h("button.primary", { type: "submit" }, verb),
  );
}

/** @param {Field} field */
function control({ name, type = "text", value, options, required, disabled }) {
  const common = { name, required: required && "", disabled: disabled && "" };
  const choices = options?.map((option) => h("option", { value: option.id }, option.name));
  const element = /** @type {HTMLInputElement} */ (
    h(
      choices ? "select" : type === "textarea" ? type : "input",
      { ...common, type, autocomplete: "off" },
      choices,
    )
  );
  if (type === "checkbox") element.checked = Boolean(value);
  else if (type === "datetime-local" && value) element.value = localTime(new Date(String(value)));
  else if (value !== undefined) element.value = String(value ?? "");
  return element;
}

/** @param {HTMLInputElement} element */
function valueOf({ type, value, checked }) {
  if (type === "checkbox") return checked;
  if (value === "") return null;
  return type === "number"
    ? Number(value)
    : type === "datetime-local"
      ? new Date(value).toISOString()
      : value;
}

/** @param {Date} date */
const localTime = (date) =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
