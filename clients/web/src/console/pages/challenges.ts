import { html } from "lit";
import { choices, panel } from "../../components/layout/layout";
import type { ConsolePage } from "../context";
import { challengeRow } from "../parts/challenges";
import { headingWith, pageAt, pager, rows } from "../parts/lists";
import { label } from "../words";

const STATUSES = ["open", "upcoming", "finishing", "closed"] as const;

export const challengesPage: ConsolePage = async (context, typed, offset) => {
  const { api, server, href } = context;
  const status = STATUSES.find((each) => each === typed) ?? "open";
  const page = await api.listChallenges({ status, live: true, order: "closed", ...pageAt(offset) });
  await server.readTablesOf(api, ...page.challenges);
  const tabs = STATUSES.map((id) => ({ id, name: label(id), href: href("challenges", id) }));
  const items = page.challenges.map((each) => challengeRow(context, each));
  return html`<div class="page broad">
    ${headingWith("Challenges", "New cup", href("new-cup"))} ${choices("Status", tabs, status)}
    ${panel(label(status), rows(items, "None."), pager(context, page, "challenges", status))}
  </div>`;
};
