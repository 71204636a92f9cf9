import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { LightElement } from "../../components/element";
import { action } from "../../shell/action";
import type { PageContext } from "../../shell/context";
import { explain, FieldProblem, isLockedOut } from "../errors";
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

type Reporter = Pick<PageContext, "report">;

export const form = <Values>(context: Reporter, spec: FormSpec<Values>): TemplateResult =>
  html`<poker-console-form .context=${context} .spec=${spec}></poker-console-form>`;

const DROPPED = "Some of what you typed earlier no longer applies, and is left out.";

let formsMade = 0;

@customElement("poker-console-form")
export class ConsoleForm extends LightElement {
  @property({ attribute: false }) spec!: FormSpec<Record<string, Value>>;
  @property({ attribute: false }) context!: Reporter;
  @state() private edits: Edits = {};
  /** By field. The form's own is under the empty name. */
  @state() private problems: Record<string, string | undefined> = {};
  @state() private isResumed = false;
  readonly #id = `form-${++formsMade}`;

  protected override willUpdate(): void {
    if (this.hasUpdated || !this.spec.draft) return;
    this.edits = JSON.parse(tabStorage.get(`draft:${this.spec.draft}`) ?? "{}") as Edits;
    // A field may no longer be offered, such as the table of a cup that has been played since.
    const offered = this.#onlyOffered(this.edits);
    if (Object.keys(offered).length < Object.keys(this.edits).length) this.problems = { "": DROPPED };
    this.#keep((this.edits = offered));
    this.isResumed = Object.keys(offered).length > 0;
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

  #onlyOffered<Each>(byField: Record<string, Each>): Record<string, Each> {
    const names = this.#fields.map(({ name }) => name);
    return Object.fromEntries(Object.entries(byField).filter(([name]) => names.includes(name)));
  }

  #keep(edits: Edits): void {
    const text = Object.keys(edits).length > 0 ? JSON.stringify(edits) : null;
    if (this.spec.draft) tabStorage.set(`draft:${this.spec.draft}`, text);
  }

  readonly #discard = (): void => {
    [this.edits, this.problems, this.isResumed] = [{}, {}, false];
    this.#keep({});
  };

  readonly #send = async (): Promise<void> => {
    const fields = this.#fields;
    const problemOf = (field: Field) =>
      problemWith(field, this.#typedIn(field), this.#control(field.name)?.validity.badInput ?? false);
    this.#show(Object.fromEntries(fields.map((field) => [field.name, problemOf(field)])));
    if (Object.values(this.problems).some(Boolean)) return;
    const changes = this.#onlyOffered(this.#changes);
    if ((await this.spec.submit({ ...this.spec.initial, ...changes }, changes)) !== false) this.#keep({});
  };

  readonly #report = (error: unknown): void => {
    const field = error instanceof FieldProblem && this.#control(error.field) ? error.field : "";
    if (this.isConnected && !isLockedOut(error)) this.#show({ [field]: explain(error) });
    else this.context.report(error);
  };

  #show(problems: Record<string, string | undefined>): void {
    this.problems = problems;
    const first = this.#fields.find(({ name }) => problems[name]);
    if (first) void this.updateComplete.then(() => this.#control(first.name)?.focus());
  }
}
