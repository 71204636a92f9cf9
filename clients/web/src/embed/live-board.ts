import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keepFresh } from "../client/fresh";
import { type BoardPage, nextChangeOfBoard, readBoardPage } from "../client/reading";
import "../components/board/board";
import { dotted } from "../components/layout/layout";
import { userText } from "../components/player-name";
import type { Entry, Leaderboard } from "../model/types";
import type { Context } from "../shell/context";
import { View } from "../shell/view";
import { boardName, whatCounts, whyEmpty } from "../views/parts/board-words";

// A board that was read this recently is not read again as it comes onto the screen. Its socket brings the rows.
const RECENT_MS = 5000;

/** The top of a board, with the reader's own row. */
@customElement("poker-live-board")
export class LiveBoard extends View {
  @state() private page!: BoardPage;
  #readAt = 0;
  #watching?: AbortController;

  constructor(
    context: Context,
    private readonly boardId: string,
    private readonly limit: number,
  ) {
    super(context);
  }

  async load(): Promise<void> {
    this.page = await readBoardPage(this.context, this.boardId, { limit: this.limit });
    this.#readAt = Date.now();
  }

  /** While it is not live, it holds no socket and sends no request. */
  setLive(isLive: boolean): void {
    if (isLive === Boolean(this.#watching)) return;
    this.#watching?.abort();
    this.#watching = isLive ? new AbortController() : undefined;
    if (this.#watching) this.#watch(this.#watching.signal).catch(this.context.report);
  }

  protected override render(): TemplateResult {
    const { context } = this;
    const { words, server, href } = context;
    const { board, own, status, attempt, series } = this.page;
    const subject = { ...board, challenge: attempt?.challenge, series };
    // The reader is another player on the full site, so even their own game is hidden there until the reveal.
    const isSealed = attempt?.challenge.deal.seed === null;
    const linkOf = ({ player, game_id }: Entry) =>
      series ? href("results", series.id, player.id) : isSealed ? null : href("replay", game_id);
    return html`<section class="leaderboard stack">
      <div>
        <h2>${userText(boardName(context, subject))}</h2>
        <p class="small muted">
          ${dotted(words.table(server.table(board.table)), whatCounts(words, subject))}
        </p>
      </div>
      <poker-board .words=${words} .entries=${board.entries} .own=${own} .linkOf=${linkOf}></poker-board>
      ${board.total === 0 ? html`<p class="empty muted">${whyEmpty(words, status)}</p>` : nothing}
      ${board.total > 0 ? html`<p class="small muted">${words.t("board-players", { count: board.total })}</p>` : nothing}
    </section>`;
  }

  async #watch(stopped: AbortSignal): Promise<void> {
    const api = this.context.api.with({ signal: stopped });
    const context = { ...this.context, api, signal: api.signal };
    const { boardId, limit } = this;
    let heardDuringRead: Leaderboard | undefined;
    const read = async () => {
      heardDuringRead = undefined;
      if (Date.now() - this.#readAt >= RECENT_MS)
        this.page = await readBoardPage(context, boardId, { limit });
      // A slow read can end with older rows than the socket's, and the socket does not send the same rows twice.
      if (heardDuringRead) onChange(heardDuringRead);
      this.#readAt = 0;
      return this.page;
    };
    const readAgain = await keepFresh(context, { read, show: () => undefined, due: nextChangeOfBoard });

    // Many readers may be watching, so the rows come from the socket. Only what it lacks is asked for.
    const onChange = (board: Leaderboard) => {
      heardDuringRead = board;
      const { player } = context.session;
      const listed = board.entries.find((entry) => entry.player.id === player?.id);
      if (board.id !== this.page.board.id) return readAgain();
      this.page = { ...this.page, board, own: listed ? { ...listed, total: board.total } : this.page.own };
      if (player && !listed) readAgain();
    };
    api.watchLeaderboard(boardId, { limit, onChange, onError: context.report });
  }
}
