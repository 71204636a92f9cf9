// A challenge and the player's attempt, as a piece of felt or as a row of a list.

import { html, nothing, type TemplateResult } from "lit";
import { fan } from "../../components/card/card";
import { dotted, titled } from "../../components/layout/layout";
import { userText } from "../../components/player-name";
import type { Words } from "../../i18n/words";
import { dailyDate } from "../../model/calendar";
import { whyUncounted } from "../../model/challenges";
import type { Attempt, Challenge } from "../../model/types";
import { action } from "../../shell/action";
import type { Context } from "../../shell/context";
import { practise } from "./deals";
import { shareResult } from "./share";
import { signInButton } from "./sign-in-button";

/** A control that can be drawn as the main one, or not. */
type Control = (look: "primary" | "") => TemplateResult | null;

interface CardParts {
  /** It follows the challenge's name. */
  intro?: TemplateResult;
  /** It takes the place of the button that starts an attempt. */
  entry?: TemplateResult;
  extra?: TemplateResult;
  footer: unknown;
}

export function challengeCard(
  context: Context,
  attempt: Attempt,
  { intro, entry, extra, footer }: CardParts,
): TemplateResult {
  const { words } = context;
  const { t } = words;
  const { challenge, game, standing } = attempt;
  const isDaily = dailyDate(challenge.id) !== null;
  const isOver = challenge.status === "finishing" || challenge.status === "closed";

  const share: Control | false =
    game?.status === "finished" &&
    ((look) =>
      html`<button class=${look} @click=${() => shareResult(context, game, challenge, standing)}>
        ${t("share")}
      </button>`);
  // A shared daily is often opened a day late, by someone who came to play.
  const today: Control | false =
    isDaily &&
    isOver &&
    ((look) =>
      html`<a class="button ${look}" href=${context.href("daily", challenge.table)}
        >${t("todays-daily")}</a
      >`);
  const enter = !entry && enterControl(context, attempt, isDaily ? t("daily-play") : t("play"));
  const controls = [share, enter, today, practiseControl(context, challenge)].filter((each) => !!each);

  return html`
    <section class="today">
      ${fan()}
      <p class="eyebrow">${kindName(context, challenge)}</p>
      <h2>${userText(words.challenge(challenge))}</h2>
      ${intro}
      ${challenge.description ? html`<p class="description" dir="auto">${challenge.description}</p>` : nothing}
      <p>${game ? t("sentence", { text: progress(words, attempt) ?? "" }) : offer(context, challenge)}</p>
      ${entry}
      <div class="buttons">${controls.map((control, n) => control(n === 0 ? "primary" : ""))} ${extra}</div>
      <div class="spread small">${footer}</div>
    </section>
  `;
}

export function challengeRow(context: Context, attempt: Attempt): TemplateResult {
  const { words, href } = context;
  const { challenge, game } = attempt;
  const isClosed = challenge.status === "closed";
  const note = dotted(
    kindName(context, challenge),
    progress(words, attempt),
    // A revealed daily needs no times, because its name is its date.
    !(dailyDate(challenge.id) && challenge.deal.seed) && words.deadline(challenge),
    challenge.verified_only && !isClosed && !game && words.t("challenge-verified-only"),
  );
  const control = isClosed
    ? practiseControl(context, challenge)
    : enterControl(context, attempt, words.t("play"));
  return html`<li class="row">
    <a href=${href("challenge", challenge.id)}>${titled(userText(words.challenge(challenge)), note)}</a>
    ${control?.("")}
  </li>`;
}

/** Whether the visitor cannot enter a challenge as they are. An embed has no page to sign in on. */
export const isKeptOut = ({ session, isEmbedded }: Context, { verified_only }: Challenge): boolean =>
  (verified_only && !session.player?.verified) || (isEmbedded && !session.player && session.guestsAreOff);

/** Says who can enter a challenge that keeps the visitor out, and how. */
export const whoCanEnter = (context: Context): string =>
  context.words.t("challenge-who-can-enter", {
    way: context.isEmbedded ? "publisher" : context.server.service?.sign_in_url ? "button" : "link",
  });

function offer(context: Context, challenge: Challenge): string {
  const { t } = context.words;
  if (challenge.status === "finishing" || challenge.status === "closed") {
    const missed = context.session.player ? t("challenge-missed") : t("challenge-over");
    return dailyDate(challenge.id) ? `${missed} ${t("daily-new-every-day")}` : missed;
  }
  return isKeptOut(context, challenge) ? whoCanEnter(context) : t("challenge-offer");
}

function progress(words: Words, { challenge, game, standing }: Attempt): string | null {
  const { t } = words;
  if (!game) return null;
  const [count, score] = [game.cards_left, game.score];
  if (game.status === "active")
    return challenge.status === "closed" ? t("attempt-too-late", { count }) : t("attempt-left", { count });
  if (game.status !== "finished") return t("attempt-given-up");
  const why = whyUncounted(game, challenge);
  if (why) return t("attempt-uncounted", { score, why });
  return standing
    ? t("attempt-ranked", { score, rank: standing.rank, total: standing.total })
    : t("attempt-scored", { score });
}

export function kindName({ words, server }: Context, { id, table, live }: Challenge): string {
  const kind = dailyDate(id) ? "daily" : live ? "live" : "challenge";
  return words.t("challenge-kind", { kind, ...words.aboutTable(server.table(table)) });
}

function enterControl(context: Context, { challenge, game }: Attempt, invitation: string): Control | null {
  const { api, session, words, href } = context;
  const { t } = words;
  if (challenge.live) {
    const label = game?.status === "active" ? t("live-to-seat") : t("live-open");
    return (look) => html`<a class="button ${look}" href=${href("live", challenge.id)}>${label}</a>`;
  }
  if (!game && challenge.status !== "open") return null;
  if (!game && (isKeptOut(context, challenge) || (!session.player && session.guestsAreOff))) {
    if (signInButton(context)) return (look) => signInButton(context, look);
    if (isKeptOut(context, challenge)) return null;
  }
  const enter = action(context, async () => {
    await session.ensurePlayer(api);
    context.play(game ?? (await api.enterChallenge(challenge.id)));
  });
  const label = game ? (game.status === "active" ? t("carry-on") : t("see-game")) : invitation;
  return (look) => html`<button class=${look} @click=${enter}>${label}</button>`;
}

function practiseControl(context: Context, { table, deal: { seed } }: Challenge): Control | null {
  if (seed === null) return null;
  return (look) =>
    html`<button class=${look} @click=${practise(context, seed, table)}>
      ${context.words.t("practise")}
    </button>`;
}
