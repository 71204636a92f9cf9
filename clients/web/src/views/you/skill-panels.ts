import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { keepFresh } from "../../client/fresh";
import { progressChart } from "../../components/charts/progress-chart";
import { fact } from "../../components/figures/figures";
import { NOTICEABLE_LOSS } from "../../components/grid/hints";
import { icon } from "../../components/icons";
import { panel, titled } from "../../components/layout/layout";
import { FINISHED_FOR_BOARD, FINISHED_FOR_SKILL, skillBoard, skillOverTime } from "../../model/skill";
import type { Player, Progress } from "../../model/types";
import type { Context } from "../../shell/context";

// A game that has just ended is analysed within a few seconds, so the first readings are not left to stand.
const [SOON_MS, READINGS_SOON] = [2500, 3];

interface OnTable {
  progress: Progress;
  skill: Player["skill"][string] | undefined;
}

/** The player's skill and progress on each table that they play, or else on their own. */
export class SkillPanels {
  #tables: OnTable[] = [];

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly context: Context,
  ) {}

  async load(): Promise<void> {
    let readings = 0;
    await keepFresh(this.context, {
      read: () => this.#read(),
      show: (tables) => {
        this.#tables = tables;
        this.host.requestUpdate();
      },
      due: () => (++readings < READINGS_SOON ? this.context.api.now() + SOON_MS : Infinity),
    });
  }

  render(): TemplateResult[] {
    const { words, server } = this.context;
    return this.#tables.map((each) =>
      panel(
        words.t("skill-on-table", words.aboutTable(server.table(each.progress.table))),
        this.#renderSkill(each),
        this.#renderCostliest(each.progress),
      ),
    );
  }

  async #read(): Promise<OnTable[]> {
    const { api, session, server } = this.context;
    const player = await session.refresh(api);
    if (!player) return [];
    const ids = [...new Set([player.table, ...Object.keys(player.skill)])];
    const all = await Promise.all(ids.map((table) => api.getProgress({ table })));
    const played = all.filter(({ games, finished }) => games.length + finished > 0);
    await server.readTablesOf(api, ...all);
    return (played.length > 0 ? played : all.slice(0, 1)).map((progress) => ({
      progress,
      skill: player.skill[progress.table],
    }));
  }

  #renderSkill({ skill, progress: { table, games, finished } }: OnTable): TemplateResult {
    const { words, href } = this.context;
    const { t } = words;
    const about = html`<p class="small muted">${t("skill-about")}</p>`;
    if (!skill)
      return html`<p>${t("skill-games-to-go", { count: Math.max(1, FINISHED_FOR_SKILL - finished) })}</p>
        ${about}`;
    const { value, error, change } = skill;
    // The line ends at the skill itself, which counts unfinished games too.
    const skills = [...skillOverTime(games).slice(0, -1), value];
    const figure = html`${words.number(Math.round(value))}
      <small>± ${words.number(Math.max(1, Math.round(error)))}</small>`;
    return html`
      <div class="facts">
        ${fact(t("skill"), figure)} ${fact(t("skill-games"), words.number(skill.games))}
        ${change === null ? nothing : fact(t("skill-change"), words.signed(Math.round(change)))}
      </div>
      ${about}
      ${
        games.length >= FINISHED_FOR_SKILL
          ? progressChart(
              words,
              games.map(({ score }) => score),
              skills,
            )
          : nothing
      }
      <a class="button choice" href=${href("boards", skillBoard(table))}>
        ${titled(t("skill-board"), finished < FINISHED_FOR_BOARD ? t("skill-board-to-go", { count: FINISHED_FOR_BOARD - finished }) : "")}
        ${icon("forward")}
      </a>
    `;
  }

  #renderCostliest({ costliest, games }: Progress): TemplateResult | typeof nothing {
    const { words, href } = this.context;
    const game = games.find(({ game_id }) => game_id === costliest?.game_id);
    if (!costliest || !game || costliest.loss < NOTICEABLE_LOSS) return nothing;
    const number = costliest.turn + 1;
    const note = words.t("skill-costliest-about", {
      number,
      loss: words.fixed(costliest.loss, 1),
      time: words.time(game.at),
    });
    return html`<a class="button choice" href=${href("review", game.game_id, number)}>
      ${titled(words.t("skill-costliest"), note)} ${icon("forward")}
    </a>`;
  }
}
