import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { LARGEST_PAGE } from "../../model/limits";
import { action } from "../../shell/action";
import type { PageContext } from "../../shell/context";

const [FIRST_PAGE, LATER_PAGES] = [6, 25];

export interface Page<Item> {
  items: Item[];
  total: number;
}

/** Reads every page of a list that the service keeps short, such as the deals of a series. */
export async function readWholeList<Item>(
  readPage: (page: { offset: number; limit: number }) => Promise<Page<Item>>,
): Promise<Item[]> {
  const { items, total } = await readPage({ offset: 0, limit: LARGEST_PAGE });
  for (let offset = LARGEST_PAGE; offset < total; offset += LARGEST_PAGE)
    items.push(...(await readPage({ offset, limit: LARGEST_PAGE })).items);
  return items;
}

/** A list with "Show more", which is as long after Back as it was before. */
export class PagedList<Item extends { id: string }> {
  items: Item[] = [];
  #total = 0;
  #offset = 0;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly context: PageContext,
    /** Tells this list from others in the same view. */
    private readonly name: string,
    private readonly readPage: (page: { offset: number; limit: number }) => Promise<Page<Item>>,
  ) {}

  async load(): Promise<void> {
    this.showFirst(await this.readFirst());
  }

  /** Reads the top of the list. To keep the list fresh, give `showFirst` this as often as it changes. */
  async readFirst(): Promise<Page<Item>> {
    const wanted = this.#offset ? FIRST_PAGE : (this.context.visit.lengths[this.name] ?? FIRST_PAGE);
    const first: Page<Item> = { items: [], total: wanted };
    for (let offset = 0; offset < Math.min(wanted, first.total); offset += LARGEST_PAGE) {
      const page = await this.readPage({ offset, limit: Math.min(wanted - offset, LARGEST_PAGE) });
      first.items.push(...page.items);
      first.total = page.total;
    }
    return first;
  }

  showFirst({ items, total }: Page<Item>): void {
    this.#offset = Math.max(this.#offset, items.length);
    this.#show([...items, ...this.items], total);
  }

  render(row: (item: Item) => unknown): TemplateResult {
    const hasMore = this.#offset < this.#total && this.items.length < this.#total;
    const more = html`<button class="quiet" @click=${action(this.context, () => this.#extend())}>
      ${this.context.words.t("show-more")}
    </button>`;
    return html`<div class="stack tight">
      <ul class="rows">
        ${repeat(this.items, ({ id }) => id, row)}
      </ul>
      ${hasMore ? more : nothing}
    </div>`;
  }

  async #extend(): Promise<void> {
    const { items, total } = await this.readPage({ offset: this.#offset, limit: LATER_PAGES });
    this.context.visit.lengths[this.name] = this.#offset += LATER_PAGES;
    this.#show([...this.items, ...items], total);
  }

  #show(items: Item[], total: number): void {
    // What arrives at the top pushes rows that are already here onto the next page, so they would come twice.
    const seen = new Set<string>();
    this.items = items.filter(({ id }) => !seen.has(id) && seen.add(id));
    this.#total = total;
    this.host.requestUpdate();
  }
}
