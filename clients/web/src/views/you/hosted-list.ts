import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { icon } from "../../components/icons";
import { dotted, panel, titled } from "../../components/layout/layout";
import { userText } from "../../components/player-name";
import type { Challenge } from "../../model/types";
import type { Context } from "../../shell/context";
import { kindName } from "../parts/challenge";
import { PagedList } from "../parts/paged-list";

/** The live games and friend challenges that the player has made. */
export class HostedList {
  readonly #list: PagedList<Challenge>;

  constructor(
    host: ReactiveControllerHost,
    private readonly context: Context,
  ) {
    const { api, server } = context;
    this.#list = new PagedList(host, context, "hosted", async (page) => {
      const { challenges, total } = await api.listMyChallenges({ hosted: true, ...page });
      await server.readTablesOf(api, ...challenges);
      return { items: challenges, total };
    });
  }

  load(): Promise<void> {
    return this.#list.load();
  }

  render(): TemplateResult | typeof nothing {
    if (this.#list.items.length === 0) return nothing;
    return panel(
      this.context.words.t("you-hosted"),
      this.#list.render((challenge) => this.#row(challenge)),
    );
  }

  #row(challenge: Challenge): TemplateResult {
    const { words, href } = this.context;
    const note = dotted(kindName(this.context, challenge), words.deadline(challenge));
    return html`<li>
      <a class="row" href=${href(challenge.live ? "live" : "challenge", challenge.id)}>
        ${titled(userText(words.challenge(challenge)), note)} ${icon("forward")}
      </a>
    </li>`;
  }
}
