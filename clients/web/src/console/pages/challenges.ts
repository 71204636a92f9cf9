// The operator's challenges: the list, a new one, and one with its attempts.

import { html, nothing } from "lit";
import type { Schema } from "poker-squares-sdk";
import { downloadResults, type ExportFormat } from "../../client/download";
import { choices, dotted, panel } from "../../components/layout/layout";
import { userText } from "../../components/player-name";
import type { Challenge } from "../../model/types";
import { action } from "../../shell/action";
import type { PageContext } from "../../shell/context";
import type { ConsolePage } from "../context";
import { type Field, form } from "../parts/form";
import { asking, folded, pageAt, pager, row, rows } from "../parts/lists";
import { label } from "../words";
import { attemptsPanel } from "./attempts";

type Typed = Omit<Schema<"NewChallenge">, "live"> & { pace?: number | null };

const STATUSES = ["open", "upcoming", "finishing", "closed"] as const;
const TIMES = [
  ["opens_at", "Opens"],
  ["closes_at", "Closes, or starts if live"],
  ["final_at", "Final"],
  ["reveals_at", "Deal revealed"],
] as const;

export const challengesPage: ConsolePage = async (context, typed, offset) => {
  const { api, href, go } = context;
  const status = STATUSES.find((each) => each === typed) ?? "open";
  const page = await api.listChallenges({ status, live: true, order: "closed", ...pageAt(offset) });
  const create = form<Typed>({
    fields: [{ name: "id", label: "Id, as in weekend-cup", required: true }, ...fieldsOf(context)],
    verb: "Create",
    async submit({ pace, ...fields }) {
      const { id } = await api.createChallenge({
        ...fields,
        live: typeof pace === "number" ? { seconds_per_card: pace } : null,
      });
      go("challenge", id);
    },
  });
  const tabs = STATUSES.map((id) => ({ id, name: label(id), href: href("challenges", id) }));
  const items = page.challenges.map((each) =>
    row(href("challenge", each.id), userText(each.name), summary(context, each)),
  );
  return html`<div class="page broad">
    <h1>Challenges</h1>
    ${folded("New challenge", create)} ${choices("Status", tabs, status)}
    ${panel(label(status), rows(items, "None."), pager(context, page, "challenges", status))}
  </div>`;
};

export const challengePage: ConsolePage = async (context, typed = "none", network = "all", offset) => {
  const { api, href, redraw, notify } = context;
  const challenge = await api.getChallenge(typed);
  const { id, status, live } = challenge;
  const round = live && status === "finishing" ? await api.getRound(id) : null;
  const isDaily = id.startsWith("daily-");
  const edit = form<Typed>({
    fields: fieldsOf(context, challenge),
    verb: "Save",
    async submit(_, { pace, description, ...changes }) {
      await api.updateChallenge(id, {
        ...changes,
        // These are how the API takes a pace or a description away.
        ...(pace !== undefined && { live: pace !== null && { seconds_per_card: pace } }),
        ...(description !== undefined && { description: description ?? " " }),
      });
      redraw();
      notify("Saved.");
    },
  });
  const exportButton = (format: ExportFormat) =>
    html`<button @click=${action(context, () => downloadResults(context.api, id, format))}>
      Export ${format}
    </button>`;
  return html`<div class="page broad">
    <h1>${userText(challenge.name)}</h1>
    <p class="muted">${summary(context, challenge)}</p>
    <div class="buttons">
      <a class="button" href="./${href(live ? "live" : "challenge", id)}">Players’ page</a>
      ${exportButton("xlsx")} ${exportButton("csv")}
      ${!isDaily && status === "open" ? closeButton(context, challenge) : nothing}
      ${round ? pauseButton(context, id, round.paused) : nothing}
      ${!isDaily && status === "upcoming" ? deleteButton(context, challenge) : nothing}
    </div>
    ${isDaily ? nothing : folded("Edit", edit)} ${await attemptsPanel(context, id, network, offset)}
  </div>`;
};

function closeButton(context: PageContext, { id, live }: Challenge): unknown {
  const question = live
    ? {
        verb: "Start",
        question: "Start this live game?",
        consequence: "Its first card is called now, and nobody else can take a seat.",
      }
    : {
        verb: "Close",
        question: "Close this challenge?",
        consequence: "Nobody else can start. Attempts under way still count for a while.",
      };
  return asking(context, question, () => context.api.closeChallenge(id));
}

function pauseButton(context: PageContext, id: string, isPaused: boolean): unknown {
  const { api, redraw, notify } = context;
  const press = action(context, async () => {
    await (isPaused ? api.resumeRound(id) : api.pauseRound(id));
    redraw();
    notify(isPaused ? "Resumed, with a full clock." : "Paused.");
  });
  return html`<button @click=${press}>${isPaused ? "Resume" : "Pause"}</button>`;
}

function deleteButton(context: PageContext, { id }: Challenge): unknown {
  const question = { verb: "Delete", question: "Delete this challenge?", consequence: "Its id stays taken." };
  return asking(context, question, async () => {
    await context.api.deleteChallenge(id);
    context.replace("challenges", "upcoming");
  });
}

const summary = ({ words }: PageContext, challenge: Challenge) =>
  dotted(
    challenge.table,
    challenge.live && "live",
    challenge.join_code && `code ${challenge.join_code}`,
    !challenge.listed && "unlisted",
    words.deadline(challenge),
  );

/** Times are in this device's zone. */
function fieldsOf({ server }: PageContext, challenge?: Challenge): Field[] {
  const disabled = challenge && challenge.status !== "upcoming";
  const times = TIMES.map(([name, title]): Field => ({
    name,
    label: `${title}${challenge || name === "closes_at" ? "" : " (optional)"}`,
    type: "datetime-local",
    value: challenge?.[name],
    required: name === "closes_at",
    disabled: disabled && name === "opens_at",
  }));
  const pace = challenge?.live?.seconds_per_card;
  return [
    { name: "name", label: "Name", value: challenge?.name, required: true },
    { name: "table", label: "Table", options: server.tablesInUse, value: challenge?.table, disabled },
    ...times,
    { name: "pace", label: "Seconds a card, to make it live", type: "number", value: pace, disabled },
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
