// Making a cup, and editing one.

import { html, nothing } from "lit";
import type { Schema } from "poker-squares-sdk";
import { BadInput } from "../../client/errors";
import type { Challenge } from "../../model/types";
import type { PageContext } from "../../shell/context";
import type { ConsolePage } from "../context";
import { beside, FieldProblem, unlessMadeByRetry } from "../errors";
import { choose, finish } from "../parts/actions";
import { type CupTerms, isPlayersOwn, readOpenAndUpcoming, termsOf } from "../parts/challenges";
import { checkUnchanged, handSetTimes, timesFrom } from "../parts/cup-times";
import type { Field } from "../parts/fields";
import { form } from "../parts/form";
import { newId } from "../parts/ids";
import { formPage, terms } from "../parts/lists";
import { quoted, zoneName } from "../words";

/** The last two times are null unless they were set by hand, and then follow the time before them. */
interface Values {
  name: string;
  table: string;
  opens_at: string | null;
  closes_at: string | null;
  final_at: string | null;
  reveals_at: string | null;
  is_live: boolean;
  pace: number;
  description: string | null;
  verified_only: boolean;
  listed: boolean;
}

const NO_TIMES = { opens_at: null, closes_at: null, final_at: null, reveals_at: null };
const USUAL = { is_live: false, pace: 15, description: null, verified_only: false, listed: true };
const ZONE_NOTE = `Times are in ${zoneName(Intl.DateTimeFormat().resolvedOptions().timeZone)}, as on this device.`;
const WORDING = ["name", "description", "listed"];
const LATER_TIMES = ["closes_at", "final_at", "reveals_at"];

/** `like` is the id of a cup to start from. */
export const newCupPage: ConsolePage = async (context, like?: string) => {
  const { api, server } = context;
  const model = like ? valuesOf(await api.getChallenge(like)) : { ...USUAL, name: "", table: "" };
  const table = server.tablesInUse.some(({ id }) => id === model.table) ? model.table : "american";
  const fields = form<Values>(context, {
    draft: `new-cup:${like ?? ""}`,
    initial: { ...model, ...NO_TIMES, table },
    fields: (values) => fieldsFor(context, values),
    verb: "Create",
    async submit(values) {
      const cup = checkedTerms(context, values, values);
      // An earlier press may have made the cup although its answer was lost.
      const hasTwin = (await readOpenAndUpcoming(api)).some(({ name }) => name === values.name);
      const details = html`${hasTwin ? html`<p class="problem">A cup of this name is open or upcoming already.</p>` : nothing}
        ${terms(termsOf(context, cup))}
        <p class="small muted">You can change or delete it until someone plays.</p>`;
      if (!(await choose(context, { question: `Create ${quoted(values.name)}?`, details }, ["Create"])))
        return false;
      const id = newId(values.name, "cup");
      await api
        .createChallenge({ id, name: values.name, description: values.description, ...cup })
        .catch(unlessMadeByRetry)
        .catch(beside("table", "table_retired"));
      return finish(context, `${quoted(values.name)} is created.`, "challenge", id);
    },
  });
  return formPage("New cup", fields, ZONE_NOTE);
};

export const editCupPage: ConsolePage = async (context, id = "none") => {
  const { api, server } = context;
  const [cup, { total }] = await Promise.all([api.getChallenge(id), api.listAttempts(id, { limit: 1 })]);
  await server.readTablesOf(api, cup);
  const offered = editableFields(cup, total > 0);
  const fields = form<Values>(context, {
    draft: `edit-cup:${id}`,
    initial: valuesOf(cup),
    fields: (values) => fieldsFor(context, values, cup).filter(({ name }) => offered?.includes(name) ?? true),
    verb: "Save",
    submit: (_, changes) => save(context, id, changes),
  });
  const why = offered && !isPlayersOwn(cup) && "Play has begun or is over, so only these can still change.";
  return formPage(
    `Edit ${quoted(cup.name)}`,
    fields,
    why,
    (!offered || offered.length > WORDING.length) && ZONE_NOTE,
  );
};

async function save(context: PageContext, id: string, changes: Partial<Values>): Promise<unknown> {
  const { api, server } = context;
  // Another operator may have changed the cup since this page was drawn, and what they did must stay.
  const before = await api.getChallenge(id);
  await server.readTablesOf(api, before);
  const [changed, offered] = [Object.keys(changes), editableFields(before, false)];
  if (changed.length === 0) return finish(context, "Nothing was changed.", "challenge", id);
  if (offered && changed.some((field) => !offered.includes(field)))
    throw new BadInput(
      "This cup has started or ended meanwhile. Reload the page to see what can still change.",
    );
  const values = { ...valuesOf(before), ...changes };
  const { name, description, listed } = changes;
  // A space is how the API takes a description away.
  const body: Schema<"ChallengeChanges"> = {
    name,
    listed,
    description: description === null ? " " : description,
  };
  if (changed.some((field) => !WORDING.includes(field))) {
    const cup = checkedTerms(context, values, changes, before);
    const question = {
      question: `Change ${quoted(values.name)} to this?`,
      details: terms(termsOf(context, cup)),
    };
    if (!(await choose(context, question, ["Save"]))) return false;
    await checkUnchanged(api, before);
    const { table, opens_at, verified_only } = changes;
    const { closes_at, final_at, reveals_at, live } = cup;
    Object.assign(body, {
      table,
      opens_at,
      verified_only,
      closes_at,
      final_at,
      reveals_at,
      live: live ?? false,
    });
  }
  await api.updateChallenge(id, body).catch(beside("table", "table_retired"));
  return finish(context, `${quoted(values.name)} is saved.`, "challenge", id);
}

/** Returns the fields that can still change, or null if all can. */
function editableFields(cup: Challenge, isPlayed: boolean): string[] | null {
  const { status, live, deal } = cup;
  if (isPlayersOwn(cup)) return ["name"];
  if (status === "upcoming" || (status === "open" && !isPlayed)) return null;
  if (status === "closed") return live || deal.seed !== null ? WORDING : [...WORDING, "reveals_at"];
  return live && status === "finishing" ? WORDING : [...WORDING, ...LATER_TIMES];
}

function valuesOf(cup: Challenge): Values {
  const { name, table, opens_at, closes_at, live, description, verified_only, listed } = cup;
  return {
    ...{ name, table, opens_at, closes_at, description, verified_only, listed },
    ...handSetTimes(cup),
    is_live: live !== null,
    pace: live?.seconds_per_card ?? USUAL.pace,
  };
}

/** Returns the cup's terms with every time filled in. Throws a `FieldProblem` for a time that cannot be. */
function checkedTerms(
  { api, words }: PageContext,
  values: Values,
  changes: Partial<Values>,
  before?: Challenge,
): CupTerms {
  const { table, opens_at, is_live, pace, verified_only, listed } = values;
  const times = timesFrom(values.closes_at ?? "", is_live ? NO_TIMES : values);
  const closes = Date.parse(times.closes_at);
  const [final, reveals] = [Date.parse(times.final_at), Date.parse(times.reveals_at)];
  const passed = `That time has passed: it is now ${words.time(api.now())}.`;
  const problems: [boolean, keyof Values, string][] = [
    [Boolean(changes.closes_at) && closes <= api.now(), "closes_at", passed],
    [Date.parse(opens_at ?? "") >= closes, "closes_at", "This must come after the cup opens."],
    ["final_at" in changes && final <= api.now(), "final_at", passed],
    [
      final < closes,
      "final_at",
      "This cannot come before the cup closes. Leave it empty to follow the close.",
    ],
    [
      reveals < final,
      "reveals_at",
      "This cannot come before the results are final. Leave it empty to follow them.",
    ],
    [
      before?.status === "closed" && reveals > Date.parse(before.reveals_at),
      "reveals_at",
      "The results are final, so the cards can only be revealed sooner.",
    ],
  ];
  for (const [isWrong, field, text] of problems) if (isWrong) throw new FieldProblem(field, text);
  return {
    ...{ table, opens_at, verified_only, listed },
    ...times,
    live: is_live ? { seconds_per_card: pace } : null,
  };
}

function fieldsFor({ server }: PageContext, { is_live, table }: Values, cup?: Challenge): Field[] {
  const time = (name: string, label: string, hint: string, required = false): Field => ({
    ...{ name, label, hint, required },
    type: "datetime-local",
  });
  const isInSeries = Boolean(cup?.series.length);
  const tables = isInSeries ? [] : server.tablesInUse;
  const own = server.findTable(cup?.table ?? table);
  const pace: Field = {
    name: "pace",
    label: "Seconds a card",
    type: "number",
    range: [3, 120],
    required: true,
  };
  return [
    { name: "name", label: "Name", required: true, longest: 100 },
    {
      name: "table",
      label: "Table",
      type: "select",
      options: own && !tables.includes(own) ? [own, ...tables] : tables,
      hint: isInSeries
        ? "To choose another, first take the cup out of its series."
        : "The points for each hand.",
    },
    { name: "is_live", label: "Live: each card is called to everyone at once", type: "checkbox" },
    time("opens_at", "Opens", cup ? "Players can join from then." : "If empty, at once.", Boolean(cup)),
    ...(is_live
      ? [time("closes_at", "Starts", "At the latest: you can start it sooner.", true), pace]
      : [
          time("closes_at", "Closes", "Nobody can start after this.", true),
          time(
            "final_at",
            "Results final",
            "Games under way count until then. If empty, an hour after it closes.",
          ),
          time("reveals_at", "Cards revealed", "If empty, a minute after the results are final."),
        ]),
    { name: "description", label: "Description", type: "textarea", longest: 1000 },
    { name: "verified_only", label: "Signed-in players only", type: "checkbox" },
    {
      name: "listed",
      label: "Listed for everyone",
      type: "checkbox",
      hint: "If not, players need its link.",
    },
  ];
}
