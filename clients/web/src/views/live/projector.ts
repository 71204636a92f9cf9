// The frame of a live game on a projector: one screen that never scrolls, with no masthead.

import { html, nothing, type TemplateResult } from "lit";
import { icon } from "../../components/icons";
import { userText } from "../../components/player-name";
import type { Context } from "../../shell/context";
import type { Room } from "./room";

interface Parts {
  note?: unknown;
  controls: unknown;
  side: unknown;
  main: unknown;
}

export function projector({ words, href }: Context, { challenge }: Room, parts: Parts): TemplateResult {
  return html`<div class="page screen">
    <header>
      <div class="grow">
        <h1>${userText(words.challenge(challenge))}</h1>
        ${parts.note ? html`<p class="muted">${parts.note}</p>` : nothing}
      </div>
      ${parts.controls}
      <a
        class="button quiet round"
        href=${href("live", challenge.id)}
        aria-label=${words.t("live-leave-projector")}
        >${icon("close")}</a
      >
    </header>
    <div class="panel side">${parts.side}</div>
    <div class="lists">${parts.main}</div>
  </div>`;
}

export function projectorLink({ words, href }: Context, { challenge }: Room): TemplateResult {
  return html`<a class="button" href=${href("live", challenge.id, "screen")}
    >${words.t("live-projector")}</a
  >`;
}
