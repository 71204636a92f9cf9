// Making a series from cups and a range of dailies, and editing one.

import { nullOn } from "../../client/errors";
import { dailyDate, DAY_MS, daysAfter } from "../../model/calendar";
import { LARGEST_PAGE } from "../../model/limits";
import { isShipped } from "../../model/tables";
import type { Api, Challenge, Series } from "../../model/types";
import type { PageContext } from "../../shell/context";
import type { ConsolePage } from "../context";
import { FieldProblem, unlessMadeByRetry } from "../errors";
import { finish } from "../parts/actions";
import { isDaily, readChallenges } from "../parts/challenges";
import type { Field } from "../parts/fields";
import { form } from "../parts/form";
import { newId } from "../parts/ids";
import { formPage } from "../parts/lists";
import { count, quoted, zoneName } from "../words";
import { datesOf } from "./series";

interface Values {
  name: string;
  table: string;
  cups: string[];
  first: string | null;
  last: string | null;
  best_of: number | null;
}

const MOST_DEALS = 366;
// The archive has two dailies a day among the cups, so it is read only this far back.
const OLDEST_CUP_MS = 400 * DAY_MS;

export const newSeriesPage: ConsolePage = async (context) => {
  const { api, server } = context;
  const cups = await readCups(api);
  const table: Field = { name: "table", label: "Table", type: "select", options: server.tablesInUse };
  return formPage(
    "New series",
    form<Values>(context, {
      draft: "new-series",
      initial: { name: "", table: "american", cups: [], first: null, last: null, best_of: null },
      fields: (values) =>
        fieldsFor(context, values, cups, [{ ...table, hint: "All its deals are on one table." }]),
      verb: "Create",
      async submit(values) {
        const { name, best_of } = values;
        // A cup that was ticked before the table was changed is no longer in sight.
        const chosen = values.cups.filter((id) => cups.get(id)?.table === values.table);
        const challenges = checked([...chosen, ...(await dailiesOf(api, values))]);
        // An earlier press may have made the series although its answer was lost.
        const { series } = await api.listSeries({ limit: LARGEST_PAGE });
        if (series.some((each) => each.name === name))
          throw new FieldProblem(
            "name",
            "There is a series of this name already. Look under Series, or choose another.",
          );
        const id = newId(name, "series");
        await api.createSeries({ id, name, challenges, best_of }).catch(unlessMadeByRetry);
        finish(
          context,
          `${quoted(name)} is created, with ${count(challenges.length, "deal")}.`,
          "standings",
          id,
        );
      },
    }),
  );
};

export const editSeriesPage: ConsolePage = async (context, id = "none") => {
  const { api } = context;
  const series = await api.getSeries(id);
  const initial = valuesOf(series);
  const cups = new Map([...(await readCups(api)), ...(await readChallenges(api, initial.cups))]);
  return formPage(
    `Edit ${quoted(series.name)}`,
    form<Values>(context, {
      draft: `edit-series:${id}`,
      initial,
      fields: (values) => fieldsFor(context, values, cups, []),
      verb: "Save",
      async submit(values, changes) {
        // Another operator may have added or removed a deal since this page was drawn, and that must stay.
        const { challenges: now } = await api.getSeries(id);
        const hasNewRange = "first" in changes || "last" in changes;
        const isDropped = (each: string) =>
          dailyDate(each) ? hasNewRange : initial.cups.includes(each) && !values.cups.includes(each);
        const added = [
          ...values.cups.filter((each) => !initial.cups.includes(each) && cups.has(each)),
          ...(hasNewRange ? await dailiesOf(api, values) : []),
        ];
        const challenges = [...new Set([...now.filter((each) => !isDropped(each)), ...added])];
        const hasNewDeals = hasNewRange || "cups" in changes;
        await api.updateSeries(id, {
          name: changes.name,
          challenges: hasNewDeals ? checked(challenges) : undefined,
          // With 0, every result counts.
          best_of: changes.best_of === null ? 0 : changes.best_of,
        });
        finish(context, `${quoted(values.name)} is saved.`, "standings", id);
      },
    }),
  );
};

function valuesOf(series: Series): Values {
  const { name, table, challenges, best_of } = series;
  const dates = datesOf(series);
  const cups = challenges.filter((each) => !dailyDate(each));
  return { name, table, cups, first: dates[0] ?? null, last: dates.at(-1) ?? null, best_of };
}

/** Returns the operator's cups by id, the latest first. */
async function readCups(api: Api): Promise<Map<string, Challenge>> {
  async function read(status: "upcoming" | "open" | "finishing" | "closed") {
    const found: Challenge[] = [];
    for (let isDone = false; !isDone;) {
      const query = {
        status,
        live: true,
        order: "closed",
        offset: found.length,
        limit: LARGEST_PAGE,
      } as const;
      const { challenges } = await api.listChallenges(query);
      found.push(...challenges);
      const last = challenges[LARGEST_PAGE - 1];
      isDone = !last || Date.parse(last.final_at) < api.now() - OLDEST_CUP_MS;
    }
    return found;
  }
  const lists = await Promise.all([read("upcoming"), read("open"), read("finishing"), read("closed")]);
  return new Map(
    lists
      .flat()
      .filter((each) => !isDaily(each))
      .map((cup) => [cup.id, cup]),
  );
}

async function dailiesOf(api: Api, { table, first, last }: Values): Promise<string[]> {
  if (!isShipped(table) || (!first && !last)) return [];
  if (!first || !last) throw new FieldProblem(first ? "last" : "first", "Give both dates, or neither.");
  const days = (Date.parse(last) - Date.parse(first)) / DAY_MS + 1;
  if (days < 1) throw new FieldProblem("last", "This cannot come before the first daily.");
  if (days > MOST_DEALS) throw new FieldProblem("last", tooMany(days));
  const idOn = (date: Date) => `daily-${table}-${date.toISOString().slice(0, 10)}`;
  const today = dailyDate((await api.getChallenge(`daily-${table}-today`)).id) ?? "";
  if (first < today && !(await api.getChallenge(idOn(new Date(first))).catch(nullOn("not_found"))))
    throw new FieldProblem("first", "This site had no dailies yet on that day. Choose a later one.");
  return Array.from({ length: days }, (_, day) => idOn(daysAfter(new Date(first), day)));
}

function checked(challenges: string[]): string[] {
  const { length } = challenges;
  if (length === 0) throw new FieldProblem("cups", "A series needs at least one cup or daily.");
  if (length > MOST_DEALS) throw new FieldProblem("cups", tooMany(length));
  return challenges;
}

const tooMany = (deals: number) => `That makes ${count(deals, "deal")}, and a series can have ${MOST_DEALS}.`;

function fieldsFor(
  { words, server }: PageContext,
  { table }: Values,
  cups: Map<string, Challenge>,
  tableField: Field[],
): Field[] {
  const options = [...cups.values()]
    .filter((cup) => cup.table === table)
    .map((cup) => ({ id: cup.id, name: cup.name, note: words.deadline(cup) }));
  const zone = zoneName(server.service?.timezone ?? "");
  const dates: Field[] = [
    { name: "first", label: "First daily", type: "date", hint: "Leave both empty for no dailies." },
    {
      name: "last",
      label: "Last daily",
      type: "date",
      hint: `A daily runs from midnight to midnight, ${zone}.`,
    },
  ];
  const hint = options.length > 0 ? "You can add more later." : "There is no cup on this table yet.";
  return [
    { name: "name", label: "Name", required: true, longest: 100 },
    ...tableField,
    { name: "cups", label: "Cups", type: "checklist", options, hint },
    ...(isShipped(table) ? dates : []),
    {
      name: "best_of",
      label: "How many results count",
      type: "number",
      range: [1, MOST_DEALS],
      hint: "Each player’s best so many. If empty, all of them.",
    },
  ];
}
