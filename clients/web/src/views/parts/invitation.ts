import { html, type TemplateResult } from "lit";
import { qrCode } from "../../components/qr-code";
import type { Context } from "../../shell/context";
import { copyBox } from "./share";

/** A link for someone else, or for another device: as a QR code and as text to copy. */
export function invitation(context: Context, url: string): TemplateResult {
  return html`<div class="invitation">
    ${qrCode(url, context.words.t("qr-code"))}
    <div class="stack tight grow">${copyBox(context, url)}</div>
  </div>`;
}
