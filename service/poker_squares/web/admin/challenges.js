// The operator's challenges: the list, a new one, and one with its attempts.

import { h } from "../dom.js";
import { action } from "../errors.js";
import { notify } from "../feedback.js";
import { go, link, redraw } from "../navigation.js";
import { choices } from "../parts/choices.js";
import { tablesInUse } from "../server.js";
import { deadline } from "../challenges.js";
import { label } from "../words.js";
import { attemptsPanel } from "./attempts.js";
import { asking, complain, form, PAGE, pager, panel, row, rows } from "./forms.js";

/** @import { Api, Challenge, Context } from "../types.js" */
/** @import { Field } from "./forms.js" */

const STATUSES = /** @type {const} */ (["open", "upcoming", "finishing", "closed"]);
const TIMES = {
  opens_at: "Opens",
  closes_at: "Closes, or starts if live",
  final_at: "Final",
  reveals_at: "Deal revealed",
};

/** @type {(context: Context, status?: string, offset?: string) => Promise<Element>} */
export async function challengesView({ api }, typed, offset) {
  const status = STATUSES.find((each) => each === typed) ?? "open";
  const page = await api.listChallenges({
    status,
    live: true,
    order: "closed",
    offset: Number(offset) || 0,
    limit: PAGE,
  });
  const create = form(
    [{ name: "id", label: "Id, as in weekend-cup", required: true }, ...fieldsOf()],
    "Create",
    async (values) => go(link("challenge", (await api.createChallenge(asBody(values))).id)),
  );
  return h(
    "div.page",
    h("h1", "Challenges"),
    h("details.panel", h("summary", "New challenge"), create),
    choices(
      "Status",
      STATUSES.map((id) => ({ id, name: label(id), href: link("challenges", id) })),
      status,
    ),
    panel(
      label(status),
      rows(
        page.challenges.map((each) => row(link("challenge", each.id), h("bdi", each.name), summary(each))),
        "None.",
      ),
      pager(page, "challenges", status),
    ),
  );
}

/** @type {(context: Context, id?: string, network?: string, offset?: string) => Promise<Element>} */
export async function challengeView({ api }, typed = "none", network = "all", offset) {
  const challenge = await api.getChallenge(typed);
  const { id, status, live } = challenge;
  const isDaily = id.startsWith("daily-");
  const edit = form(fieldsOf(challenge), "Save", async (_, changes) => {
    await api.updateChallenge(id, asBody(changes));
    redraw();
    notify("Saved.");
  });
  const close = live
    ? asking(
        "Start",
        "Start this live game?",
        "Its first card is called now, and nobody else can take a seat.",
        () => api.closeChallenge(id),
      )
    : asking(
        "Close",
        "Close this challenge?",
        "Nobody else can start. Attempts under way still count for a while.",
        () => api.closeChallenge(id),
      );
  const remove = asking("Delete", "Delete this challenge?", "Its id stays taken.", async () => {
    await api.deleteChallenge(id);
    go(link("challenges", "upcoming"));
  });
  return h(
    "div.page",
    h("h1", h("bdi", challenge.name)),
    h("p.muted", summary(challenge)),
    h(
      "div.buttons",
      h("a.button", { href: `./${link(live ? "live" : "challenge", id)}` }, "Players’ page"),
      ["xlsx", "csv"].map((format) =>
        h("button", { onclick: action(() => download(api, id, format), complain) }, `Export ${format}`),
      ),
      !isDaily && status === "open" && close,
      !isDaily && status === "upcoming" && remove,
    ),
    !isDaily && h("details.panel", h("summary", "Edit"), edit),
    await attemptsPanel(api, id, network, Number(offset) || 0),
  );
}

/** @param {Challenge} challenge */
const summary = (challenge) =>
  [challenge.table, challenge.live && "live", !challenge.listed && "unlisted", deadline(challenge)]
    .filter(Boolean)
    .join(" · ");

/**
 * Times are in this device's zone.
 * @param {Challenge} [challenge]
 * @returns {Field[]}
 */
function fieldsOf(challenge) {
  const disabled = Boolean(challenge) && challenge?.status !== "upcoming";
  const times = /** @type {(keyof TIMES)[]} */ (Object.keys(TIMES)).map((name) => ({
    name,
    label: `${TIMES[name]}${challenge || name === "closes_at" ? "" : " (optional)"}`,
    type: "datetime-local",
    value: challenge?.[name],
    required: name === "closes_at",
    disabled: disabled && name === "opens_at",
  }));
  return [
    { name: "name", label: "Name", value: challenge?.name, required: true },
    { name: "table", label: "Table", options: tablesInUse(), value: challenge?.table, disabled },
    ...times,
    {
      name: "pace",
      label: "Seconds a card, to make it live",
      type: "number",
      value: challenge?.live?.seconds_per_card,
      disabled,
    },
    { name: "description", label: "Description", type: "textarea", value: challenge?.description, disabled },
    {
      name: "verified_only",
      label: "Signed-in players only",
      type: "checkbox",
      value: challenge?.verified_only,
      disabled,
    },
    {
      name: "listed",
      label: "Listed for everyone",
      type: "checkbox",
      value: challenge?.listed ?? true,
      disabled,
    },
  ];
}

/** @param {any} values A field that has been emptied is null. */
const asBody = ({ pace, description, ...rest }) => ({
  ...rest,
  ...(pace !== undefined && { live: pace !== null && { seconds_per_card: pace } }),
  ...(description !== undefined && { description: description ?? " " }),
});

/** @type {(api: Api, id: string, format: any) => Promise<void>} */
async function download(api, id, format) {
  const file = await api.with({ timeout: 600_000 }).getLeaderboard(`challenge:${id}`, { format });
  const href = URL.createObjectURL(new Blob([/** @type {any} */ (file)]));
  /** @type {HTMLElement} */ (h("a", { href, download: `${id}.${format}` })).click();
  URL.revokeObjectURL(href);
}
