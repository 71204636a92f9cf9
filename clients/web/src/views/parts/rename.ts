import { badInput } from "../../client/errors";
import { checkLength } from "../../shell/action";
import type { Context } from "../../shell/context";

const LONGEST_NAME = 32;

/** Gives the player this name, making a guest first if need be. A name that cannot be used throws `BadInput`. */
export async function rename({ api, session, words }: Context, name: string): Promise<void> {
  checkLength(words, "name", name, LONGEST_NAME);
  await session.ensurePlayer(api);
  // A made-up name is shown in the player's language, and saving it unchanged must not make that the name.
  if (session.player && name === words.player(session.player)) return;
  session.remember(await api.updateMe({ name }).catch(badInput(words.t("name-refused"))));
}
