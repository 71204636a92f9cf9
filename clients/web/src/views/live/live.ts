import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { hasCode, NoSuchPage, nullOn } from "../../client/errors";
import { readAttempt } from "../../client/reading";
import { message } from "../../components/layout/layout";
import { tagsFor } from "../../model/names";
import type { Round } from "../../model/types";
import { keepAwake } from "../../shell/awake";
import { View } from "../../shell/view";
import { readHost } from "../parts/hosted";
import { atSeat, projectedCalling, watching } from "./calling";
import { Clock } from "./clock";
import { lobby, projectedLobby } from "./lobby";
import { podium, type Podium, projectedPodium, readPodium } from "./podium";
import { Rematch } from "./rematch";
import { ownSeat, type Room } from "./room";
import { Seat } from "./seat";

/** A live game: its lobby, the calling of its cards, and its podium. With `screen` in its route, for a projector. */
@customElement("poker-live")
export class LiveView extends View {
  /** Null if there is no such game, as after its host has cancelled it. */
  @state() private room: Room | null = null;
  #isProjector = false;
  #seat?: Seat;
  #clock!: Clock;
  #ending?: [Podium, Rematch];

  async load(id?: string, audience?: string): Promise<void> {
    if (!id) throw new NoSuchPage();
    const { context } = this;
    this.#isProjector = audience === "screen";
    const room = (this.room = await this.#read(id).catch(nullOn("not_found")));
    this.#rememberSeat(id);
    if (!room) return;
    const { challenge, game, round } = room;
    if (round.status === "closed") {
      const rematch = new Rematch(this, context, room, this.#isProjector ? ["screen"] : []);
      this.#ending = [(await Promise.all([readPodium(context, room), rematch.load()]))[0], rematch];
      return;
    }

    const onError = (error: unknown) =>
      hasCode(error, "not_found") ? context.redraw() : context.report(error);
    // The seat is followed from the lobby on, so that no loading comes between the start and the first card.
    if (game?.status === "active" && !this.#isProjector) this.#seat = new Seat(this, context, game, onError);
    const isToPlace = () => this.#seat?.isToPlace ?? false;
    this.#clock = new Clock(this, context, challenge.live?.seconds_per_card ?? 0, isToPlace);
    this.#show(room, round);
    context.api.watchRound(id, { onChange: (latest) => this.#hear(room, latest), onError });
    keepAwake(context.signal);
  }

  protected override render(): TemplateResult {
    const { context } = this;
    if (!this.room) return this.#renderGone();
    const room = { ...this.room, game: this.#seat?.game ?? this.room.game };
    if (this.#ending) return (this.#isProjector ? projectedPodium : podium)(context, room, ...this.#ending);
    if (room.round.status !== "finishing") return (this.#isProjector ? projectedLobby : lobby)(context, room);
    if (this.#isProjector) return projectedCalling(context, room, this.#clock);
    if (this.#seat && room.game?.status !== "abandoned")
      return atSeat(context, room, this.#clock, this.#seat);
    return watching(context, room, this.#clock);
  }

  #renderGone(): TemplateResult {
    const { words, href } = this.context;
    const { t } = words;
    return message(
      t("live-gone"),
      t("live-gone-about"),
      html`<a class="button primary" href=${href("join")}>${t("join")}</a>`,
      html`<a class="button" href=${href()}>${t("play")}</a>`,
    );
  }

  async #read(id: string): Promise<Room> {
    const { context } = this;
    const [challenge, round] = await Promise.all([context.api.getChallenge(id), context.api.getRound(id)]);
    const isLobby = round.status !== "finishing" && round.status !== "closed";
    const [attempt, host] = await Promise.all([
      readAttempt(context, challenge),
      isLobby ? readHost(context, challenge) : null,
    ]);
    return { ...attempt, round, host, tags: tagsOf(round) };
  }

  #hear(room: Room, round: Round): void {
    const before = this.room?.round.status;
    // A socket's first round can be a moment older than the one that was read.
    if (before === "finishing" && round.status === "open") return;
    if (round.status === before) return this.#show(room, round);
    if (before !== "open" || round.status !== "finishing") return this.context.redraw();
    this.#show(room, round);
    this.#rememberSeat(room.challenge.id);
    this.context.sheets.close();
    scrollTo(0, 0);
    // With very large text, the card and the grid fit on a phone only without the masthead.
    void this.updateComplete.then(() => document.querySelector(".cramped .play")?.scrollIntoView());
  }

  #show(room: Room, round: Round): void {
    this.room = { ...room, round, tags: tagsOf(round) };
    this.#clock.follow(round);
    this.#seat?.follow(ownSeat(this.context, this.room));
  }

  /** Notes the player's seat, so that the site can lead them back to it from any other screen. */
  #rememberSeat(id: string): void {
    const { storage } = this.context;
    const kept = storage.load("seat");
    const isSame = kept?.id === id.toLowerCase();
    const { game, round, challenge } = this.room ?? {};
    if (challenge && game?.status === "active") {
      // A projector does not show the player's grid, so the site must still remind them that their game has started.
      const isPlaying = round?.status === "finishing" && !this.#isProjector;
      storage.save("seat", { ...(isSame && kept), id: challenge.id, ...(isPlaying && { isPlaying }) });
    } else if (isSame) storage.save("seat", null);
  }
}

const tagsOf = ({ seats }: Round) => tagsFor(seats.map(({ player }) => player));
