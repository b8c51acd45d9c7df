import { closeSync, openSync, writeSync } from "node:fs";
import { STATUSES } from "@/domain/bugs/vocabulary";
import { type CorpusBug, makeCorpus, type Person } from "./corpus";

/** Writes the corpus as Bugzilla's REST API would give it, one bug a line. */
export function writeBugzillaExport(path: string, size: number): void {
  const file = openSync(path, "w");
  for (const bug of makeCorpus(size)) writeSync(file, `${JSON.stringify(toRecord(bug))}\n`);
  closeSync(file);
}

function toRecord(bug: CorpusBug): object {
  const description = { author: bug.reporter, text: bug.description, createdAt: bug.createdAt };
  return {
    id: bug.number,
    summary: bug.summary,
    product: bug.product,
    component: bug.component,
    version: bug.version,
    target_release: bug.targetRelease,
    severity: bug.severity,
    status: bug.status,
    resolution: bug.resolution ?? "",
    cf_fixed_in: bug.resolution === "ERRATA" ? bug.targetRelease : "",
    creator_detail: toDetail(bug.reporter),
    assigned_to_detail: toDetail(bug.assignee),
    qa_contact_detail: toDetail(bug.qaContact),
    creation_time: bug.createdAt,
    last_change_time: bug.updatedAt,
    comments: [description, ...bug.comments].map(({ author, text, createdAt }, count) => ({
      count,
      creator: author.email,
      creation_time: createdAt,
      text,
    })),
    history: toHistory(bug),
  };
}

function toDetail({ name, email }: Person): object {
  return { real_name: name, email };
}

/** A bug that shipped went through QA. Any other moved to its status in one step. */
function toHistory({ status, resolution, assignee, createdAt, updatedAt }: CorpusBug): object[] {
  const between = resolution === "ERRATA" ? ["ASSIGNED", "ON_QA", "VERIFIED"] : [];
  const path = status === STATUSES[0] ? [] : [...between, status];
  const step = (updatedAt.getTime() - createdAt.getTime()) / path.length;
  return path.map((added, index) => ({
    who: assignee.email,
    when: new Date(createdAt.getTime() + step * (index + 1)),
    changes: [{ field_name: "status", removed: path[index - 1] ?? STATUSES[0], added }],
  }));
}
