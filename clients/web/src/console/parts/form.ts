import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { isAbort } from "../../client/errors";
import { LightElement } from "../../components/element";
import { action } from "../../shell/action";

type Value = string | number | boolean | null;

export interface Field {
  name: string;
  label: string;
  type?: "text" | "search" | "password" | "number" | "checkbox" | "datetime-local" | "textarea";
  /** A time is as the API writes it. */
  value?: Value;
  options?: { id: string; name: string }[];
  required?: boolean;
  disabled?: boolean;
}

interface FormSpec<Values> {
  fields: Field[];
  verb: string;
  /** `values` has the fields that are filled in. `changes` has those that were changed, with null for an emptied one. */
  submit: (values: Values, changes: Partial<Values>) => unknown;
  layout?: "narrow" | "one";
}

/** Draws a form. `Values` says what its fields give: a number field gives a number, and a time gives ISO 8601. */
export const form = <Values>(spec: FormSpec<Values>): TemplateResult =>
  html`<poker-console-form .spec=${spec}></poker-console-form>`;

@customElement("poker-console-form")
export class ConsoleForm extends LightElement {
  @property({ attribute: false }) spec!: FormSpec<Record<string, Value>>;
  @state() private problem = "";
  #first = new Map<string, Value>();

  protected override render(): TemplateResult {
    const { fields, verb, layout } = this.spec;
    const report = (error: unknown) => isAbort(error) || (this.problem = (error as Error).message);
    return html`<form class="stack" @submit=${action({ report }, () => this.#send())}>
      <div class="fields ${layout}">
        ${fields.map((field) => html`<label>${field.label}${control(field)}</label>`)}
      </div>
      <p class="small problem" role="alert">${this.problem}</p>
      <button class="primary">${verb}</button>
    </form>`;
  }

  protected override firstUpdated(): void {
    this.#first = new Map(this.#values());
  }

  #send(): unknown {
    this.problem = "";
    const all = this.#values();
    return this.spec.submit(
      Object.fromEntries(all.filter(([, value]) => value !== null)),
      Object.fromEntries(all.filter(([name, value]) => value !== this.#first.get(name))),
    );
  }

  #values(): [string, Value][] {
    return [...this.querySelectorAll<HTMLInputElement>("[name]")].map((input) => [
      input.name,
      valueOf(input),
    ]);
  }
}

function control({ name, type = "text", value, options, required, disabled }: Field): TemplateResult {
  if (options)
    return html`<select name=${name} ?disabled=${disabled}>
      ${options.map((option) => html`<option value=${option.id} ?selected=${option.id === value}>${option.name}</option>`)}
    </select>`;
  const text = type === "datetime-local" && value ? localTime(new Date(String(value))) : String(value ?? "");
  if (type === "textarea")
    return html`<textarea
      name=${name}
      ?required=${required}
      ?disabled=${disabled}
      .value=${text}
    ></textarea>`;
  return html`<input
    name=${name}
    type=${type}
    autocomplete="off"
    value=${type === "checkbox" ? nothing : text}
    ?checked=${value === true}
    ?required=${required}
    ?disabled=${disabled}
  />`;
}

function valueOf({ type, value, checked }: HTMLInputElement): Value {
  if (type === "checkbox") return checked;
  if (value === "") return null;
  if (type === "number") return Number(value);
  return type === "datetime-local" ? new Date(value).toISOString() : value;
}

/** Returns a moment as a `datetime-local` field wants it, in this device's zone. */
const localTime = (date: Date) =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
