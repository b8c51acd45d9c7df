import { z } from "zod";
import { webAddress } from "@/contract/common";
import type { ChangeAction } from "@/domain/changes/change";
import { sign } from "@/server/exchange/webhooks/signing";
import { type Adapter, type HookRequest, isSameSecret, NOT_A_CHANGE, STATUS_NAME } from "./adapter";
import { changeNumber, commit, optionalText, optionalTime, time } from "./fields";

const ACTIONS = new Map<string, ChangeAction>([
  ["open", "opened"],
  ["close", "closed"],
  ["merge", "closed"],
  ["reopen", "reopened"],
]);
// One is locked for the moment in which it is being merged.
const STATES = { opened: "open", locked: "open", merged: "merged", closed: "abandoned" } as const;

const project = z.object({ path_with_namespace: optionalText }).nullish();
const anyEvent = z.object({ object_kind: optionalText });
const mergeRequestEvent = z.object({
  user: z.object({ username: optionalText }).nullish(),
  project,
  object_attributes: z.object({
    iid: changeNumber,
    action: optionalText,
    url: webAddress,
    title: z.string(),
    description: optionalText,
    target_branch: z.string(),
    source: project,
    state: z.enum(["opened", "locked", "merged", "closed"]),
    draft: z.boolean().nullish(),
    work_in_progress: z.boolean().nullish(),
    last_commit: z.object({ id: commit }).nullish(),
    oldrev: optionalText,
    merge_commit_sha: commit,
    squash_commit_sha: commit,
    updated_at: time,
    merged_at: optionalTime,
  }),
});

export const gitlab: Adapter = {
  isAuthentic: (request, secret) =>
    isSameSecret(request.headers.get("x-gitlab-token"), secret) || isSigned(request, secret),
  read(headers, body) {
    const kind = anyEvent.parse(body).object_kind ?? headers.get("x-gitlab-event") ?? "unnamed";
    if (kind !== "merge_request" && kind !== "Merge Request Hook") {
      return { event: kind, ignored: NOT_A_CHANGE };
    }
    const { user, project, object_attributes: request } = mergeRequestEvent.parse(body);
    const action = request.action ?? "test";
    const headCommit = request.last_commit?.id ?? null;
    return {
      event: `merge_request ${action}`,
      change: {
        action: ACTIONS.get(action) ?? (request.oldrev ? "pushed" : "edited"),
        login: user?.username ?? null,
        url: request.url,
        // A commit's status belongs to the project that has its branch, which may be a fork.
        repository: (request.source ?? project)?.path_with_namespace ?? null,
        number: request.iid ?? null,
        title: request.title,
        body: request.description,
        branch: request.target_branch,
        state: STATES[request.state],
        draft: request.draft ?? request.work_in_progress ?? false,
        headCommit,
        // A fast-forward makes no commit of its own.
        mergeCommit: request.merge_commit_sha ?? request.squash_commit_sha ?? headCommit,
        updatedAt: request.updated_at,
        mergedAt: request.merged_at ?? (action === "merge" ? request.updated_at : null),
      },
    };
  },
  buildStatus: (site, token, report) => ({
    url: `${site}/api/v4/projects/${encodeURIComponent(report.repository)}/statuses/${report.commit}`,
    headers: { "private-token": token },
    body: {
      name: STATUS_NAME,
      state: report.isValid ? "success" : "failed",
      description: report.sentence,
      target_url: report.link,
    },
  }),
};

/** Newer servers take the secret as a signing token. A replay is harmless, so its age is not checked. */
function isSigned({ headers, bytes }: HookRequest, secret: string): boolean {
  const read = (name: string): string => headers.get(`webhook-${name}`) ?? "";
  const signature = sign(secret, read("id"), read("timestamp"), bytes);
  return read("signature")
    .split(" ")
    .some((one) => isSameSecret(one, signature));
}
