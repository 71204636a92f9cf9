// One field of a form: how it is drawn, what it gives, and what can be wrong with it.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { titled } from "../../components/layout/layout";
import { userText } from "../../components/player-name";

/** A number field gives a number, a time gives ISO 8601, a checklist gives ids, and an empty field gives null. */
export type Value = string | number | boolean | string[] | null;
/** What a control holds, which may be half typed. */
export type Typed = string | boolean | string[];

export interface Option {
  id: string;
  name: string;
  note?: string;
}

export interface Field {
  name: string;
  label: string;
  type?:
    | "text"
    | "textarea"
    | "search"
    | "password"
    | "number"
    | "date"
    | "datetime-local"
    | "checkbox"
    | "select"
    | "checklist";
  options?: Option[];
  hint?: string;
  required?: boolean;
  /** The most characters of a text. */
  longest?: number;
  /** The lowest and highest whole number. */
  range?: [number, number];
}

// These match what the service refuses in a name: control characters, and those that reverse the text after them.
const CONTROL = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;
const INVISIBLE = /^[\p{Cf}\p{Zs}\p{Mn}\u115f\u1160\u3164\uffa0\u2800]*$/u;
const YEARS = /^2\d{3}-/;

export function typedOf({ type }: Field, value: Value = null): Typed {
  if (type === "checkbox") return value === true;
  if (type === "checklist") return Array.isArray(value) ? value : [];
  if (type !== "datetime-local" || !value) return String(value ?? "");
  const date = new Date(String(value));
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function valueOf({ type }: Field, typed: Typed): Value {
  if (typeof typed !== "string") return typed;
  if (typed.trim() === "") return null;
  if (type === "number") return Number(typed);
  if (type === "datetime-local") return YEARS.test(typed) ? new Date(typed).toISOString() : null;
  return typed.trim();
}

/** `isUnreadable` is the browser's word that the control holds half a date, or a number that is none. */
export function problemWith(field: Field, typed: Typed, isUnreadable: boolean): string | undefined {
  const { type, required, longest, range } = field;
  if (typeof typed !== "string") return undefined;
  const text = typed.normalize().trim();
  if (text === "" && !isUnreadable) return required ? "Fill this in." : undefined;
  if (range) {
    const isInRange = /^-?\d+$/.test(text) && Number(text) >= range[0] && Number(text) <= range[1];
    return isInRange ? undefined : `Give a whole number from ${range[0]} to ${range[1]}.`;
  }
  if (type === "date" || type === "datetime-local") {
    if (isUnreadable) return type === "date" ? "Give a whole date." : "Give both a whole date and a time.";
    return YEARS.test(text) ? undefined : "Check the year.";
  }
  if (!longest) return undefined;
  const { length } = [...text];
  if (length > longest) return `This has ${length} characters, and can have ${longest}.`;
  if (CONTROL.test(type === "textarea" ? text.replace(/[\n\t]/g, " ") : text))
    return "This has a hidden character, which may have come with pasted text. Type it again.";
  return INVISIBLE.test(text) ? "Use letters that can be seen." : undefined;
}

interface FieldState {
  /** Unique on the page. */
  id: string;
  typed: Typed;
  problem?: string;
  onType: (typed: Typed) => void;
}

export function drawField(field: Field, state: FieldState): TemplateResult {
  const { id, problem } = state;
  const notes = html`<div id="${id}-notes" class="small">
    ${problem ? html`<p class="problem">${problem}</p>` : nothing}
    ${field.hint ? html`<p class="muted">${field.hint}</p>` : nothing}
  </div>`;
  if (field.type === "checklist")
    return html`<fieldset id=${id} class="form-field whole" tabindex="-1" aria-describedby="${id}-notes">
      <legend>${field.label}</legend>
      ${notes} ${checklist(field, state)}
    </fieldset>`;
  if (field.type === "checkbox")
    return html`<div class="form-field whole">
      <label class="tick">${control(field, state)} ${field.label}</label>${notes}
    </div>`;
  return html`<div class="form-field ${field.type === "textarea" ? "whole" : ""}">
    <label for=${id}>${field.label}</label>${control(field, state)} ${notes}
  </div>`;
}

function control(field: Field, { id, typed, problem, onType }: FieldState): TemplateResult {
  const { name, type = "text", options = [], required } = field;
  const onInput = ({ target }: Event) => {
    const { checked, value } = target as HTMLInputElement;
    onType(type === "checkbox" ? checked : value);
  };
  const [notes, invalid] = [`${id}-notes`, problem ? "true" : nothing];
  if (type === "select")
    return html`<select
      id=${id}
      name=${name}
      aria-describedby=${notes}
      aria-invalid=${invalid}
      @input=${onInput}
    >
      ${options.map((each) => html`<option value=${each.id} .selected=${live(each.id === typed)}>${each.name}</option>`)}
    </select>`;
  if (type === "textarea")
    return html`<textarea
      id=${id}
      name=${name}
      aria-describedby=${notes}
      aria-invalid=${invalid}
      .value=${live(typed)}
      @input=${onInput}
    ></textarea>`;
  return html`<input
    id=${id}
    name=${name}
    type=${type}
    autocomplete="off"
    aria-describedby=${notes}
    aria-invalid=${invalid}
    ?required=${required}
    .value=${live(typeof typed === "string" ? typed : "")}
    .checked=${live(typed === true)}
    @input=${onInput}
  />`;
}

function checklist({ options = [] }: Field, { typed, onType }: FieldState): TemplateResult[] {
  const chosen = typed as string[];
  const toggle = (id: string) =>
    onType(chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id]);
  return options.map(
    ({ id, name, note }) =>
      html`<label class="tick">
        <input type="checkbox" .checked=${live(chosen.includes(id))} @input=${() => toggle(id)} />
        ${titled(userText(name), note)}
      </label>`,
  );
}
