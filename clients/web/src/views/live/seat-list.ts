import { html, nothing, type TemplateResult } from "lit";
import { points } from "../../components/board/board";
import { icon } from "../../components/icons";
import { playerName } from "../../components/player-name";
import type { Round } from "../../model/types";
import type { Context } from "../../shell/context";

/** Who has a seat. Once the game has started, also each one's score and whether they have placed this card. */
export function seatList({ words, session }: Context, { seats }: Round, hasStarted: boolean): TemplateResult {
  const tick = (placed: boolean) =>
    html`<span
      class="tick"
      role="img"
      aria-label=${placed ? words.t("live-has-placed") : words.t("live-to-place")}
    >
      ${placed ? icon("check") : nothing}
    </span>`;
  const row = ({ player, score, placed }: Round["seats"][number]) => html`
    <li class=${player.id === session.player?.id ? "own" : ""}>
      <div class="row">
        ${hasStarted ? tick(placed) : nothing}
        <span class="who">${playerName(words, player)}</span>
        ${hasStarted ? points(words, score) : nothing}
      </div>
    </li>
  `;
  return html`<ol class="rows seats">
    ${seats.map(row)}
  </ol>`;
}
