import { pathOf, type Route } from "../model/routes";
import type { Navigation, Visit } from "./context";
import type { Sheets } from "./sheets";

/** What an entry of the browser's history holds. */
interface Entry {
  visit: string;
  /** The entry was added when a sheet opened, so that Back can close the sheet. */
  isSheet?: boolean;
}

interface Owner {
  sheets: Sheets;
  /** The address has changed. */
  onNavigate: () => void;
  redraw: () => void;
}

/** Routes live in the address's hash, so the client works under any path with no help from the server. */
export class HashHistory {
  readonly #visits = new Map<string, Visit>();
  #entry = currentEntry();

  constructor(private readonly owner: Owner) {}

  readonly navigation: Navigation = {
    href: hashOf,
    go: (...route) => this.#follow(hashOf(...route)),
    replace: (...route) => {
      history.replaceState(null, "", hashOf(...route));
      this.owner.redraw();
    },
    redraw: () => this.owner.redraw(),
  };

  listen(signal: AbortSignal): void {
    history.scrollRestoration = "manual";
    addEventListener("hashchange", () => this.owner.onNavigate(), { signal });
    addEventListener("popstate", () => this.#onPop(), { signal });
    addEventListener("click", (event) => this.#onClick(event), { signal });
  }

  /** Returns the notes about the present entry, which are there again after Back. */
  currentVisit(): Visit {
    const entry = (this.#entry = currentEntry() ?? { visit: String(Math.random()) });
    if (!currentEntry()) history.replaceState(entry, "");
    const visit = this.#visits.get(entry.visit) ?? { id: entry.visit, lengths: {} };
    this.#visits.set(entry.visit, visit);
    return visit;
  }

  /**
   * Adds an entry for Back to take away. It stays when the sheet is closed in another way: `history.back()` takes
   * effect later, and could then undo a link that the player had followed meanwhile.
   */
  addSheetEntry(): void {
    if (currentEntry()?.isSheet) return;
    this.#entry = { visit: this.currentVisit().id, isSheet: true };
    history.pushState(this.#entry, "");
  }

  #onPop(): void {
    const [left, reached] = [this.#entry, currentEntry()];
    this.#entry = reached;
    const isBackFromSheet = left?.isSheet && reached?.visit === left.visit && !reached.isSheet;
    if (!isBackFromSheet) return;
    // If the sheet had been closed already, the player meant to leave the page.
    if (this.owner.sheets.isOpen) this.owner.sheets.close();
    else history.back();
  }

  #onClick(event: MouseEvent): void {
    const href = (event.target as Element).closest("a")?.getAttribute("href");
    const isPlain = !event.ctrlKey && !event.metaKey && !event.shiftKey && !event.altKey;
    if (!href?.startsWith("#/") || !isPlain || !currentEntry()?.isSheet) return;
    event.preventDefault();
    this.owner.sheets.close();
    this.#follow(href);
  }

  #follow(hash: string): void {
    if (hash === (location.hash || "#/")) this.owner.redraw();
    // The next page takes the place of a sheet's entry, so that Back does not have to pass through it.
    else if (currentEntry()?.isSheet) location.replace(hash);
    else location.hash = hash;
  }
}

function hashOf(...route: Route): string {
  return `#/${pathOf(route)}`;
}

function currentEntry(): Entry | null {
  const state = history.state as Partial<Entry> | null;
  return state?.visit ? (state as Entry) : null;
}
