// The ways to get a game. Each takes the `api` to use, so that closing a sheet can call it off.

import { html, type TemplateResult } from "lit";
import { badInput } from "../../client/errors";
import { LONGEST_SEED } from "../../model/limits";
import type { Api, Game } from "../../model/types";
import { action, checkLength, typedIn } from "../../shell/action";
import type { Context } from "../../shell/context";

/** A ranked game with no card down is as good as new, and using it adds no start to the player's record. */
export async function rankedGame({ session }: Context, api: Api, chosenTable?: string): Promise<Game> {
  await session.ensurePlayer(api);
  const [{ games }, player] = await Promise.all([
    api.listMyGames({ status: "active" }),
    session.refresh(api),
  ]);
  const table = chosenTable ?? player?.table;
  const unplayed = games.find((game) => game.mode === "ranked" && game.turn === 0 && game.table === table);
  return unplayed ?? api.startGame({ table: chosenTable });
}

/** With no seed, the server picks one. */
export async function practiceGame(
  { session, words }: Context,
  api: Api,
  { seed, table }: { seed?: string | null; table?: string },
): Promise<Game> {
  await session.ensurePlayer(api);
  return api
    .startGame(seed ? { seed, table } : { practice: true, table })
    .catch(badInput(words.t("seed-refused")));
}

/** Returns a listener that starts a practice game on a known deal. */
export const practise = (context: Context, seed: string, table: string) =>
  action(context, async () =>
    context.play(await practiceGame(context, context.api, { seed, table }), { isSeeded: true }),
  );

export function practiceForm(context: Context, onSeed: (seed: string) => Promise<unknown>): TemplateResult {
  const { words, storage } = context;
  const { t } = words;
  const submit = action(context, (event) => {
    const seed = typedIn(event, "seed").trim();
    checkLength(words, "seed", seed, LONGEST_SEED);
    storage.save("hints", true);
    return onSeed(seed);
  });
  return html`<form class="stack tight" @submit=${submit}>
    <div class="field">
      <input
        name="seed"
        aria-label=${t("seed")}
        placeholder=${t("seed-optional")}
        autocapitalize="none"
        autocomplete="off"
        spellcheck="false"
      />
      <button>${t("practise")}</button>
    </div>
    <p class="small muted">${t("seed-about")}</p>
  </form>`;
}
