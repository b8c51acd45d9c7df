import { setImmediate as yieldToOthers } from "node:timers/promises";
import { z } from "zod";
import { id as bugNumber, MAX_INTEGER } from "@/contract/common";
import { queryRows, raw, sql } from "@/server/platform/database/sql";
import { inBatches } from "@/server/platform/in-batches";
import { streamResponse } from "@/server/platform/stream-response";
import { listAttachments } from "@/server/tracking/attachments/read-attachments";
import { findBug } from "@/server/tracking/bugs/find-bug";
import { getBug } from "@/server/tracking/bugs/read/get-bug";
import { countBugs } from "@/server/tracking/search/count-bugs";
import { loadRows } from "@/server/tracking/search/load-rows";
import { presentAttachment } from "./attachments";
import { type Call, HEADERS, valuesOf } from "./call";
import { commentsOf } from "./comments";
import { unsupported } from "./errors";
import { fieldChoice, pickFields } from "./field-choice";
import { loadDetailedBugs } from "./load-bugs";
import { parse } from "./parse";
import { DETAIL_FIELDS, presentBug, presentRow } from "./present-bug";
import { searchConditions } from "./search-conditions";

const BUGS_IN_A_TURN = 200;
const EXTRAS = ["comments", "attachments"];
const ORDERS = new Map(
  Object.entries({
    bug_id: "id",
    id: "id",
    changeddate: "updatedAt",
    last_change_time: "updatedAt",
    opendate: "createdAt",
    creation_time: "createdAt",
  }),
);

const count = z.coerce.number().int().min(0).max(MAX_INTEGER);

export async function getOneBug(call: Call): Promise<object> {
  const { id } = await findBug(call, parse(bugNumber, call.id));
  return { bugs: await presentBugs(call, [id]), faults: [] };
}

/** Neither python-bugzilla nor Prow asks for a second page, so there is no limit but their own. */
export async function searchForBugs(call: Call): Promise<Response> {
  const { db, query } = call;
  const where = await searchConditions(call, query);
  const limit = parse(count, query.get("limit") ?? 0);
  const offset = parse(count, query.get("offset") ?? 0);
  const [order = "id", direction = ""] = query.get("order")?.split(/\s+/) ?? [];
  const column = ORDERS.get(order);
  if (!column) throw unsupported(`the order "${order}"`);

  const rows = await queryRows<{ id: number }>(
    db,
    sql`SELECT b.id FROM "Bug" b WHERE ${where} ORDER BY ${raw(`b."${column}" ${/^desc$/i.test(direction) ? "DESC" : "ASC"}`)}, b.id LIMIT ${limit || MAX_INTEGER} OFFSET ${offset}`,
  );
  // Clients fetch one bug this way too, and expect to hear if it is missing.
  const [only, ...more] = valuesOf(query, "id");
  if (only && more.length === 0 && rows.length === 0 && !query.has("permissive"))
    await findBug(call, Number(only));
  const summary = { faults: [], limit, offset, total_matches: await countBugs(db, where) };
  const ids = rows.map(({ id }) => id);
  return streamResponse(writeAnswer(call, ids, summary), {
    ...HEADERS,
    "content-type": "application/json",
  });
}

/** One JSON object, written a few bugs at a time. */
async function* writeAnswer(call: Call, ids: number[], summary: object): AsyncIterable<string> {
  const inner = (value: object): string => JSON.stringify(value).slice(1, -1);
  yield `{${inner(summary)},"bugs":[`;
  let separator = "";
  for (const batch of inBatches(ids, BUGS_IN_A_TURN)) {
    const bugs = await presentBugs(call, batch);
    if (bugs.length === 0) continue;
    yield separator + inner(bugs);
    separator = ",";
    await yieldToOthers();
  }
  yield "]}";
}

async function presentBugs(call: Call, ids: number[]): Promise<object[]> {
  const wants = fieldChoice(call.query, EXTRAS);
  if (![...DETAIL_FIELDS, ...EXTRAS].some(wants))
    return (await loadRows(call, ids)).map((row) => pickFields(presentRow(row), wants));
  const bugs = [];
  for (const bug of await loadDetailedBugs(call, ids)) {
    const comments = wants("comments") && (await commentsOf(call, await getBug(call, bug.id)));
    const attachments =
      wants("attachments") && (await listAttachments(call, bug.id)).map(presentAttachment);
    bugs.push(pickFields({ ...presentBug(bug), comments, attachments }, wants));
    if (comments || attachments) await yieldToOthers();
  }
  return bugs;
}
