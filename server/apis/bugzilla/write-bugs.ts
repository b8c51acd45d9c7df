import { newBug } from "@/contract/bug-inputs";
import { id as bugNumber } from "@/contract/common";
import { FixlineError, isFixlineError } from "@/domain/errors";
import { findAdvisories } from "@/domain/reports/notes/find-advisories";
import { splitDescription } from "@/domain/reports/split-description";
import { WORKFLOW } from "@/domain/workflow/workflow";
import { inTransaction } from "@/server/platform/context";
import { publish } from "@/server/platform/events/publish";
import { appendComment } from "@/server/tracking/bugs/change/append-comment";
import { applyFields, refuseLostNeeds } from "@/server/tracking/bugs/change/apply-fields";
import { applyMove } from "@/server/tracking/bugs/change/apply-move";
import { applyVerification } from "@/server/tracking/bugs/change/apply-verification";
import type { BugChange } from "@/server/tracking/bugs/change/bug-change";
import { type BugEvent, bugsChanged } from "@/server/tracking/bugs/change/bug-event";
import { changeBug } from "@/server/tracking/bugs/change/change-bug";
import { findCurrentBuild } from "@/server/tracking/bugs/change/fixed-in";
import { startBug } from "@/server/tracking/bugs/change/start-bug";
import { type Call, signedIn } from "./call";
import { tieToOriginal, withoutCopiedBackports } from "./clones";
import { unsupported } from "./errors";
import { listDifferences } from "./list-differences";
import { loadDetailedBugs } from "./load-bugs";
import { parse } from "./parse";
import { presentBug } from "./present-bug";
import { isBlank, readUpdate, type Update } from "./read-update";

export async function postBug(call: Call): Promise<object> {
  const context = signedIn(call);
  const update = readUpdate(call.body);
  const { description = "", op_sys, platform, comment_is_private } = update.given;
  const report = splitDescription(description);
  const environment = [report.environment, ...[op_sys, platform].filter((value) => !isBlank(value))]
    .filter(Boolean)
    .join("\n");
  // The report cannot be private by itself, so a private description hides the bug.
  const input = parse(newBug, {
    ...report,
    environment,
    ...update.fields,
    ...(comment_is_private && { confidential: true }),
  });
  const change = await inTransaction(context, (inner) =>
    startBug(inner, input, async (started) => {
      await tieToOriginal(started, description);
      await moveBare(started, update);
    }),
  );
  return { id: change.bug.id };
}

/** Changes every bug or none, and answers with what changed in each. */
export async function putBugs(call: Call): Promise<object> {
  const context = signedIn(call);
  const update = readUpdate(call.body);
  const unplaced = (["description", "op_sys", "platform"] as const).find(
    (name) => !isBlank(update.given[name]),
  );
  if (unplaced) throw unsupported(`changing "${unplaced}"`);
  const ids = [...new Set(update.given.ids ?? [parse(bugNumber, call.id)])];
  const bugs = await inTransaction(context, async (inner) => {
    const read = async () => (await loadDetailedBugs(inner, ids)).map(presentBug);
    const before = new Map((await read()).map((bug) => [bug.id, bug]));
    const gathered: BugEvent[] | undefined = ids.length > 1 ? [] : undefined;
    for (const id of ids)
      await changeBug({ ...inner, gathered }, id, (change) => applyUpdate(change, update));
    if (gathered?.length) await publish(inner.db, bugsChanged, gathered);
    return (await read()).map((after) => ({
      id: after.id,
      alias: [],
      last_change_time: after.last_change_time,
      changes: listDifferences(before.get(after.id) ?? {}, after),
    }));
  });
  return { bugs };
}

async function applyUpdate(change: BugChange, update: Update): Promise<void> {
  const { comment, comment_is_private } = update.given;
  const isPrivate = comment?.is_private ?? comment_is_private;
  await appendComment(change, comment?.comment ?? comment?.body, isPrivate);
  if (update.clearsNeedinfo) await applyFields(change, { needinfo: [] });
  await applyFields(change, await withoutCopiedBackports(change, update.fields));
  await moveBare(change, update);
  await refuseLostNeeds(change);
}

async function moveBare(change: BugChange, { move, given, fields }: Update): Promise<void> {
  const { bug } = change;
  const status = move?.status ?? bug.status;
  // Clients send back the status that they read.
  if (
    !move ||
    (status === bug.status &&
      !move.duplicateOf &&
      (move.resolution ?? bug.resolution) === bug.resolution)
  )
    return;
  if (status === "VERIFIED" && WORKFLOW[bug.status].verifiable) {
    const build = fields.fixedIn ? bug.fixedIn : await findCurrentBuild(change);
    return applyVerification(change, { result: "pass", build }, "bare");
  }
  // Bugzilla has no field for the advisory: its bots name it in the closing comment.
  const [advisory] =
    move.resolution === "ERRATA"
      ? findAdvisories({
          text: `${given.comment?.comment ?? given.comment?.body}\n${JSON.stringify(given.see_also)}`,
        })
      : [];
  await applyMove(
    change,
    { ...move, status, advisory: advisory?.url ?? advisory?.name },
    { bare: true },
  ).catch((error: unknown) => {
    throw isFixlineError(error) && error.code === "RELATION_LOOP"
      ? new FixlineError(error.kind, "DUPLICATE_LOOP", error.message)
      : error;
  });
}
