import { customElement, property } from "lit/decorators.js";
import type { PokerSquaresBoardElement } from "poker-squares-sdk/embed";
import type { Route } from "../model/routes";
import type { Context, Navigation } from "../shell/context";
import { loaded } from "../shell/view";
import { shareLink } from "../views/parts/share";
import { BadAttribute, notFoundIn, tidied } from "./attributes";
import { Embedded } from "./embedded";
import { LiveBoard } from "./live-board";
import { reader } from "./reader";

const [DEFAULT_ROWS, MOST_ROWS] = [10, 100];

/** A leaderboard, for any site. It is live only while it is on the screen. */
@customElement("poker-squares-board")
export class BoardElement extends Embedded implements PokerSquaresBoardElement {
  @property() board?: string | null;
  @property() limit?: string | number | null;
  protected readonly settings = ["board", "limit"];
  #view?: LiveBoard;
  #isOnScreen = false;

  // A board has nothing to open inside itself, so all of its links lead to the full site.
  protected readonly navigation: Navigation = {
    href: (...route) => shareLink(this.client, ...route),
    go: () => undefined,
    replace: () => undefined,
    redraw: () => this.redraw(),
  };
  protected readonly play = () => undefined;

  protected openHere(): boolean {
    return false;
  }

  protected get siteRoute(): Route {
    return ["boards", this.board?.trim() ?? ""];
  }

  protected override onConnect(signal: AbortSignal): void {
    super.onConnect(signal);
    for (const { connection, session, storage } of reader.clients) {
      connection.on(this.feedback.showConnection, signal);
      session.signedIn.on(this.redraw, signal);
      storage.onChangeInOtherTab("token", this.redraw, signal);
    }
    let isInViewport = false;
    const update = () => {
      this.#isOnScreen = isInViewport && !document.hidden;
      this.#view?.setLive(this.#isOnScreen);
    };
    const observer = new IntersectionObserver((entries) => {
      isInViewport = entries.at(-1)?.isIntersecting ?? false;
      update();
    });
    observer.observe(this);
    document.addEventListener("visibilitychange", update, { signal });
    signal.addEventListener("abort", () => observer.disconnect());
  }

  protected async loadContent(context: Context): Promise<unknown> {
    const [id, typedLimit] = [tidied(this, "board", this.board), tidied(this, "limit", this.limit)];
    const limit = Number(typedLimit ?? DEFAULT_ROWS);
    if (!id) throw new BadAttribute("missing", "board");
    if (!Number.isInteger(limit) || limit < 1 || limit > MOST_ROWS)
      throw new BadAttribute("value", "limit", typedLimit ?? "");
    const view = new LiveBoard(context, id, limit);
    await loaded(view).catch(notFoundIn("board", id));
    this.#view = view;
    view.setLive(this.#isOnScreen);
    return view;
  }
}
