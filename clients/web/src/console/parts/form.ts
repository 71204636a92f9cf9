import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { isAbort } from "../../client/errors";
import { LightElement } from "../../components/element";
import { action } from "../../shell/action";
import { explain, FieldProblem } from "../errors";
import { tabStorage } from "../storage";
import { drawField, type Field, problemWith, type Typed, typedOf, type Value, valueOf } from "./fields";

interface FormSpec<Values> {
  /** With this name, what is typed survives a reload or a visit to another page, until it is sent. */
  draft?: string;
  initial: Values;
  /** The fields may depend on what is typed in them. */
  fields: Field[] | ((values: Values) => Field[]);
  verb: string;
  /**
   * `changes` has only what differs from `initial`. Throw a `FieldProblem` for a value that cannot be used, and
   * return false if the operator was asked and said no.
   */
  submit: (values: Values, changes: Partial<Values>) => unknown;
  layout?: "narrow" | "one";
}

type Edits = Record<string, { typed: Typed; value: Value }>;

export const form = <Values>(spec: FormSpec<Values>): TemplateResult =>
  html`<poker-console-form .spec=${spec}></poker-console-form>`;

let formsMade = 0;

@customElement("poker-console-form")
export class ConsoleForm extends LightElement {
  @property({ attribute: false }) spec!: FormSpec<Record<string, Value>>;
  @state() private edits: Edits = {};
  /** By field. The form's own is under the empty name. */
  @state() private problems: Record<string, string | undefined> = {};
  @state() private isResumed = false;
  readonly #id = `form-${++formsMade}`;

  protected override willUpdate(): void {
    if (this.hasUpdated || !this.spec.draft) return;
    this.edits = JSON.parse(tabStorage.get(`draft:${this.spec.draft}`) ?? "{}") as Edits;
    this.isResumed = Object.keys(this.edits).length > 0;
  }

  protected override render(): TemplateResult {
    const { verb, layout } = this.spec;
    const draw = (field: Field) =>
      drawField(field, {
        id: `${this.#id}-${field.name}`,
        typed: this.#typedIn(field),
        problem: this.problems[field.name],
        onType: (typed) => this.#edit(field, typed),
      });
    const resumed = html`<div class="spread">
      <p class="small">What you typed earlier is still here, and is not saved yet.</p>
      <button type="button" @click=${this.#discard}>Discard it</button>
    </div>`;
    return html`<form class="stack" novalidate @submit=${action({ report: this.#report }, this.#send)}>
      ${this.isResumed ? resumed : nothing}
      <div class="fields ${layout}">${repeat(this.#fields, ({ name }) => name, draw)}</div>
      <p class="small problem" role="alert">${this.problems[""]}</p>
      <button class="primary">${verb}</button>
    </form>`;
  }

  get #changes(): Record<string, Value> {
    return Object.fromEntries(Object.entries(this.edits).map(([name, { value }]) => [name, value]));
  }

  get #fields(): Field[] {
    const { fields, initial } = this.spec;
    return typeof fields === "function" ? fields({ ...initial, ...this.#changes }) : fields;
  }

  #typedIn(field: Field): Typed {
    return this.edits[field.name]?.typed ?? typedOf(field, this.spec.initial[field.name]);
  }

  #control(name: string): HTMLInputElement | null {
    return this.querySelector(`#${this.#id}-${name}`);
  }

  #edit(field: Field, typed: Typed): void {
    const edits = { ...this.edits, [field.name]: { typed, value: valueOf(field, typed) } };
    if (String(typed) === String(typedOf(field, this.spec.initial[field.name]))) delete edits[field.name];
    this.problems = { ...this.problems, [field.name]: undefined };
    this.#keep((this.edits = edits));
  }

  #keep(edits: Edits | null): void {
    if (this.spec.draft) tabStorage.set(`draft:${this.spec.draft}`, edits && JSON.stringify(edits));
  }

  readonly #discard = (): void => {
    [this.edits, this.problems, this.isResumed] = [{}, {}, false];
    this.#keep(null);
  };

  readonly #send = async (): Promise<void> => {
    const fields = this.#fields;
    const problemOf = (field: Field) =>
      problemWith(field, this.#typedIn(field), this.#control(field.name)?.validity.badInput ?? false);
    this.#show(Object.fromEntries(fields.map((field) => [field.name, problemOf(field)])));
    if (Object.values(this.problems).some(Boolean)) return;
    // A field that is no longer offered, such as the table of a cup that has been played since, is left alone.
    const changes = Object.fromEntries(
      Object.entries(this.#changes).filter(([name]) => fields.some((field) => field.name === name)),
    );
    if ((await this.spec.submit({ ...this.spec.initial, ...changes }, changes)) !== false) this.#keep(null);
  };

  readonly #report = (error: unknown): void => {
    const field = error instanceof FieldProblem && this.#control(error.field) ? error.field : "";
    if (!isAbort(error)) this.#show({ [field]: explain(error) });
  };

  #show(problems: Record<string, string | undefined>): void {
    this.problems = problems;
    const first = this.#fields.find(({ name }) => problems[name]);
    if (first) void this.updateComplete.then(() => this.#control(first.name)?.focus());
  }
}
