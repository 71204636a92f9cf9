import { h, refill } from "../dom.js";
import { action } from "../errors.js";

const [FIRST_PAGE, LATER_PAGES, LARGEST_PAGE] = [6, 25, 100];

/**
 * A list with "Show more", which is as long after Back as it was before. `readPage({offset, limit})` gives
 * `{items, total}`, and each item has an `id`. Give `showFirst` what `readFirst` gives, as often as it changes.
 */
export function pagedList({ place }, name, { readPage, row, empty }) {
  const list = h("ul.rows");
  const more = h("button.quiet", { onclick: action(extend) }, "Show more");
  const element = h("div.stack.tight", list, empty, more);
  let items = [];
  let offset = 0;

  async function readFirst() {
    const wanted = offset ? FIRST_PAGE : (place[name] ?? FIRST_PAGE);
    const first = { items: [], total: wanted };
    for (let from = 0; from < Math.min(wanted, first.total); from += LARGEST_PAGE) {
      const page = await readPage({ offset: from, limit: Math.min(wanted - from, LARGEST_PAGE) });
      first.items.push(...page.items);
      first.total = page.total;
    }
    return first;
  }

  function showFirst(first) {
    offset = Math.max(offset, first.items.length);
    show([...first.items, ...items], first.total);
  }

  async function extend() {
    const page = await readPage({ offset, limit: LATER_PAGES });
    place[name] = offset += LATER_PAGES;
    show([...items, ...page.items], page.total);
  }

  function show(all, total) {
    // What arrives at the top pushes rows that are already here onto the next page.
    const ids = new Set();
    items = all.filter(({ id }) => !ids.has(id) && ids.add(id));
    refill(list, items.map(row));
    if (empty) empty.hidden = items.length > 0;
    more.hidden = offset >= total || items.length >= total;
  }

  return { element, readFirst, showFirst };
}
