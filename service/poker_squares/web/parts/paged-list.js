import { h } from "../dom.js";
import { action } from "../errors.js";

const [FIRST_PAGE, LATER_PAGES] = [6, 25];

/** A list with "Show more", or null if it is empty. `fetchPage({offset, limit})` gives `{rows, total}`. */
export async function pagedList(fetchPage) {
  const list = h("ul.rows");
  const more = h("button.quiet", { onclick: action(() => extend(LATER_PAGES)) }, "Show more");
  let offset = 0;

  async function extend(limit) {
    const { rows, total } = await fetchPage({ offset, limit });
    list.append(...rows);
    offset += limit;
    more.hidden = offset >= total;
  }

  await extend(FIRST_PAGE);
  return list.hasChildNodes() ? h("div.stack.tight", list, more) : null;
}
