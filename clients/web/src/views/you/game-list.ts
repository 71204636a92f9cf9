import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { nullOn } from "../../client/errors";
import { points } from "../../components/board/board";
import { icon } from "../../components/icons";
import { dotted, panel, titled } from "../../components/layout/layout";
import { userText } from "../../components/player-name";
import { dailyDate } from "../../model/calendar";
import { whyUncounted } from "../../model/challenges";
import type { Challenge, Game } from "../../model/types";
import type { Context } from "../../shell/context";
import { PagedList } from "../parts/paged-list";

type ListedGame = Game & { challenge: Challenge | null };

/** The player's unfinished or finished games. */
export class GameList {
  readonly #list: PagedList<ListedGame>;

  constructor(
    host: ReactiveControllerHost,
    private readonly context: Context,
    status: "active" | "finished",
  ) {
    const { api, server } = context;
    this.#list = new PagedList(host, context, `${status} games`, async (page) => {
      const { games, total } = await api.listMyGames({ status, live: true, ...page });
      const items = Promise.all(
        games.map(async (game) => ({ ...game, challenge: await this.#readChallenge(game) })),
      );
      return { total, items: (await Promise.all([items, server.readTablesOf(api, ...games)]))[0] };
    });
  }

  load(): Promise<void> {
    return this.#list.load();
  }

  render(heading: string): TemplateResult | typeof nothing {
    if (this.#list.items.length === 0) return nothing;
    return panel(
      heading,
      this.#list.render((game) =>
        game.status === "active" ? this.#activeRow(game) : this.#finishedRow(game),
      ),
    );
  }

  /** A daily that counted needs no more than its id, and most of a regular player's attempts are those. */
  async #readChallenge({ challenge_id, counted }: Game): Promise<Challenge | null> {
    if (!challenge_id || (counted && dailyDate(challenge_id))) return null;
    return this.context.api.getChallenge(challenge_id).catch(nullOn("not_found"));
  }

  #title(game: ListedGame): TemplateResult {
    const { words, server } = this.context;
    const { challenge } = game;
    const kind =
      challenge && !dailyDate(challenge.id) ? userText(words.challenge(challenge)) : words.mode(game);
    return html`${kind} · ${words.table(server.table(game.table))}`;
  }

  #activeRow(game: ListedGame): TemplateResult {
    const { words, play } = this.context;
    const { t } = words;
    const count = game.cards_left;
    const note =
      game.challenge?.status === "closed" ? t("attempt-too-late", { count }) : t("cards-left", { count });
    return html`<li class="row">
      ${titled(this.#title(game), note)}
      <button @click=${() => play(game)}>${t("carry-on")}</button>
    </li>`;
  }

  #finishedRow(game: ListedGame): TemplateResult {
    const { words, href } = this.context;
    const { t } = words;
    const why = game.mode === "practice" ? null : whyUncounted(game, game.challenge);
    // Games are listed by their start, so that is the time that they show.
    const note = dotted(
      t("you-started", { time: words.time(game.created_at) }),
      why && t("uncounted", { why }),
    );
    return html`<li>
      <a class="row ${why ? "uncounted" : ""}" href=${href("replay", game.id)}>
        ${titled(this.#title(game), note)} ${points(words, game.score)} ${icon("forward")}
      </a>
    </li>`;
  }
}
