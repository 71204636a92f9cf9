// The game's things, as a player reads or hears them.

import { dailyDate, daysAfter, type Period } from "../model/calendar";
import { MADE_UP_NAME } from "../model/names";
import { periodOfLeague } from "../model/series";
import type { Challenge, Game, Line, Series, Square, Table } from "../model/types";
import { Translator } from "./translator";

export class Words extends Translator {
  /** Returns a card's name, such as "queen of hearts" for `QH`. */
  card(code: string): string {
    const rank = this.t("card-rank", { rank: code.charAt(0) });
    return this.t("card", { rank, suit: this.t("card-suit", { suit: code.charAt(1) }) });
  }

  square({ row, col }: Square): string {
    return this.t("square", { row: row + 1, column: col + 1 });
  }

  hand(hand: string): string {
    return this.t("hand", { hand });
  }

  line({ kind, index, hand, points }: Line): string {
    return this.t("line", { kind, number: index + 1, hand: this.hand(hand), points });
  }

  /** The two tables that come with the service are translated. The operator's own keep their names. */
  table({ id, name }: Table): string {
    return this.t("table-name", { tableId: id, table: name });
  }

  /** Returns the values for a message about a table. With `tableId`, a language can inflect its name. */
  aboutTable(table: Table): { table: string; tableId: string } {
    return { table: this.table(table), tableId: table.id };
  }

  grade(grade: string): string {
    return this.t("grade", { grade, name: this.capitalise(grade.replaceAll("_", " ")) });
  }

  /** Returns "Won", or else the grade that a finished game reached, if any. */
  verdict({ won, grade }: Game): string | null {
    return won ? this.t("verdict-won") : grade && this.grade(grade);
  }

  /** Returns a game's kind in a word, such as "Ranked" or "Daily". */
  mode(game: Game): string {
    return this.t("mode", { mode: modeOf(game) });
  }

  /** Returns a game's kind as a title, such as "Ranked game". */
  gameTitle(game: Game): string {
    return this.t("game-title", { mode: modeOf(game) });
  }

  /** The names that the service makes up are translated. A name that someone chose is left alone. */
  player({ name }: { name: string }): string {
    const [, kind, number] = MADE_UP_NAME.exec(name) ?? [];
    return kind && number ? this.t("unnamed-player", { kind: kind.toLowerCase(), number }) : name;
  }

  challenge({ id, name }: Pick<Challenge, "id" | "name">): string {
    const date = dailyDate(id);
    if (date) return this.day(date);
    if (name === "Friendly challenge") return this.t("unnamed-challenge");
    return name === "Live game" ? this.t("live-game") : name;
  }

  series({ id, name }: Series, table: Table): string {
    const period = periodOfLeague(id);
    return period ? this.t("league-name", { ...this.aboutTable(table), period: this.period(period) }) : name;
  }

  period({ kind, first }: Period): string {
    if (kind === "day") return this.day(first);
    const format = new Intl.DateTimeFormat(this.locale, {
      ...(kind === "week" && { day: "numeric" }),
      month: "long",
      year: "numeric",
      timeZone: "UTC",
    });
    return kind === "week" ? format.formatRange(first, daysAfter(first, 6)) : format.format(first);
  }

  /** Returns when a challenge opens, closes or closed. */
  deadline({ status, opens_at, closes_at, final_at, reveals_at, deal, live }: Challenge): string {
    const at = (moment: string) => ({ time: this.time(moment) });
    if (status === "upcoming") return this.t("deadline-opens", at(opens_at));
    if (live && status === "open") return this.t("deadline-starts", at(closes_at));
    if (live && status === "finishing") return this.t("deadline-playing");
    if (status === "open") return this.t("deadline-open", at(closes_at));
    if (status === "finishing") return this.t("deadline-finishing", at(final_at));
    if (deal.seed === null) return this.t("deadline-sealed", at(reveals_at));
    return live ? this.t("deadline-played", at(closes_at)) : this.t("deadline-closed", at(closes_at));
  }
}

const modeOf = (game: Game) => (dailyDate(game.challenge_id) ? "daily" : game.mode);
