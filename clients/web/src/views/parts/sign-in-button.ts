import { html, type TemplateResult } from "lit";
import type { Context } from "../../shell/context";

// The server takes `next` only in this form.
const PAGE = /^#\/[a-z]+(\/[\w:%.~-]+){0,4}$/;

/** Returns a button to the operator's sign-in, or null if there is none. It would not sign an embed's reader in. */
export function signInButton(
  { words, server, storage, isEmbedded }: Pick<Context, "words" | "server" | "storage" | "isEmbedded">,
  look: "primary" | "" = "primary",
): TemplateResult | null {
  const address = server.service?.sign_in_url;
  if (!address || isEmbedded) return null;
  const leave = () => {
    const url = new URL(address);
    const page = location.hash.replace(/^#\/sign-in\/[^/]*\/?|^#\/sign-in-failed.*/, "#/");
    if (PAGE.test(page)) url.searchParams.set("next", page);
    // The page is noted here too, in case the operator's site drops `next`.
    storage.save("signing-in-from", page);
    location.assign(url);
  };
  return html`<button class=${look} @click=${leave}>${words.t("sign-in")}</button>`;
}
