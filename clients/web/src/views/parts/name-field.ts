// Asking a player for their name, where others have to know who they are.

import { html, type TemplateResult } from "lit";
import { nullOn } from "../../client/errors";
import { MADE_UP_NAME } from "../../model/names";
import { typedIn } from "../../shell/action";
import type { Context } from "../../shell/context";
import { rename } from "./rename";

/** Returns the name that the player chose, or nothing if they have only one that was made up for them. */
export function chosenName({ session: { player } }: Context): string {
  return !player || MADE_UP_NAME.test(player.name) ? "" : player.name;
}

export function nameField(context: Context): TemplateResult {
  return html`<label class="labelled">
    ${context.words.t("your-name")}
    <input name="name" required dir="auto" autocomplete="nickname" value=${chosenName(context)} />
  </label>`;
}

/** Makes a player if need be, with the name in the form that is being submitted. A locked name stays. */
export async function saveTypedName(context: Context, event: Event): Promise<void> {
  await rename(context, typedIn(event, "name")).catch(nullOn("name_locked"));
}
