import { createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { githubHeaders, postHook, pullRequestEvent, signHex } from "@/test/forge";
import { runDueJobs } from "@/test/run-jobs";
import { startReceiver } from "@/test/webhook-receiver";
import { describeWorld } from "@/test/world";
import { github } from "./github";

// The payloads are written from each forge's documentation.
const [HEAD, MERGE] = ["a".repeat(40), "b".repeat(40)];

const pullRequest = (number) => (title, isMerged) => {
  const event = pullRequestEvent({ number, title, state: isMerged ? "merged" : "open" });
  event.pull_request.merge_commit_sha = MERGE;
  return event;
};

const mergeRequest = (title, isMerged) => ({
  object_kind: "merge_request",
  user: { name: "Pat Doe", username: "pat" },
  project: { path_with_namespace: "acme/core/etcd" },
  object_attributes: {
    id: 9001,
    iid: 7,
    action: isMerged ? "merge" : "open",
    state: isMerged ? "merged" : "opened",
    url: "https://lab.example.org/acme/core/etcd/-/merge_requests/7",
    title,
    description: "",
    target_branch: "main",
    last_commit: { id: HEAD },
    merge_commit_sha: isMerged ? MERGE : null,
    updated_at: isMerged ? "2024-05-06T09:30:00.000Z" : "2024-05-06 09:00:00 UTC",
  },
});

const gerritChange = (subject, isMerged) => ({
  type: isMerged ? "change-merged" : "patchset-created",
  eventCreatedOn: 1714986000 + Number(isMerged),
  [isMerged ? "submitter" : "uploader"]: { name: "Pat Doe", username: "pat" },
  change: {
    project: "acme/etcd",
    branch: "main",
    number: 7,
    subject,
    commitMessage: `${subject}\n\nChange-Id: I0123\n`,
    url: "https://review.example.org/c/acme/etcd/+/7",
    status: isMerged ? "MERGED" : "NEW",
  },
  patchSet: { number: 1, revision: HEAD },
  newRev: isMerged ? MERGE : undefined,
});

function signForGitLab(secret, body) {
  const key = Buffer.from(secret.replace("whsec_", ""), "base64");
  const signature = createHmac("sha256", key).update(`1.1714986000.${body}`).digest("base64");
  const stamp = { "webhook-id": "1", "webhook-timestamp": "1714986000" };
  return { ...stamp, "webhook-signature": `v1,other v1,${signature}` };
}

const giteaHeaders = (name) => (secret, body) => ({
  [`x-${name}-event`]: "pull_request",
  [`x-${name}-signature`]: signHex(secret, body),
});
const atGitea = {
  url: `/hook/api/v1/repos/acme/etcd/statuses/${HEAD}`,
  headers: { authorization: "token bot:sesame" },
};
const atGitLab = {
  url: `/hook/api/v4/projects/acme%2Fcore%2Fetcd/statuses/${HEAD}`,
  headers: { "private-token": "bot:sesame" },
};

const FORGES = {
  GitHub: [
    "github",
    pullRequest(1),
    githubHeaders,
    {
      url: `/hook/api/v3/repos/acme/etcd/statuses/${HEAD}`,
      headers: { authorization: "Bearer bot:sesame" },
    },
  ],
  Gitea: ["gitea", pullRequest(2), giteaHeaders("gitea"), atGitea],
  Forgejo: ["gitea", pullRequest(3), giteaHeaders("forgejo"), atGitea],
  GitLab: ["gitlab", mergeRequest, (secret) => ({ "x-gitlab-token": secret }), atGitLab],
  "GitLab that signs": ["gitlab", mergeRequest, signForGitLab, atGitLab],
  Gerrit: [
    "gerrit",
    gerritChange,
    () => ({}),
    {
      url: `/hook/a/changes/acme%2Fetcd~7/revisions/${HEAD}/review`,
      headers: { authorization: `Basic ${btoa("bot:sesame")}` },
    },
  ],
};

describeWorld("each forge", (world) => {
  test.each(Object.keys(FORGES))("%s moves a bug, and is told of it", async (name) => {
    const [kind, buildEvent, sign, status] = FORGES[name];
    const { api, file } = world.admin;
    await api.products.create({ name, components: ["Etcd"] });
    const { id } = await file({ product: name });
    const forge = await api.forges.create({ kind, name, product: name });
    const receiver = await startReceiver();
    await api.forges.setToken({ id: forge.id, url: `${receiver.url}/`, token: "bot:sesame" });
    async function deliver(event, { secret, hookPath } = forge) {
      const body = JSON.stringify(event);
      return (await postHook(world.nobody, hookPath, body, sign(secret, body))).status;
    }

    const opened = buildEvent(`Bug ${id}: check segments`, false);
    const stranger = { secret: "whsec_AAAA", hookPath: forge.hookPath.replace(/=.*/, "=wrong") };
    expect(await deliver(opened, stranger)).toBe(401);
    expect(await api.bugs.get({ id })).toMatchObject({ status: "NEW", changes: [] });
    expect([await deliver([]), await deliver(opened)]).toEqual([400, 200]);
    await runDueJobs(world.db);
    receiver.close();
    expect(receiver.deliveries).toMatchObject([status]);
    expect(receiver.deliveries[0].body).toContain(`Bug ${id} is open.`);

    await deliver(buildEvent(`Bug ${id}: check segments`, true));
    expect(await api.bugs.get({ id })).toMatchObject({
      status: "MODIFIED",
      changes: [{ state: "merged", branch: "main", mergeCommit: MERGE }],
    });
    expect((await api.history.list({ id })).items.at(-1).by.name).toBe(`pat via ${name}`);
  });

  test("a private Gerrit change stays off the bug", async () => {
    const { api, file } = world.admin;
    const { id } = await file();
    const forge = await api.forges.create({ kind: "gerrit", name: "Review", product: "Platform" });
    const event = gerritChange(`Bug ${id}: check segments`, false);
    event.change.private = true;
    await postHook(world.nobody, forge.hookPath, JSON.stringify(event));
    expect((await api.bugs.get({ id })).changes).toEqual([]);
    expect(JSON.stringify(await api.forges.list())).not.toContain("whsec_");
    for (const isPrivate of [false, true]) {
      event.change.private = isPrivate;
      event.eventCreatedOn += 60;
      await postHook(world.nobody, forge.hookPath, JSON.stringify(event));
      expect((await api.bugs.get({ id })).changes).toHaveLength(isPrivate ? 0 : 1);
    }
  });
});

test("GitHub's own site has its API on another host", () => {
  const report = { repository: "acme/etcd", commit: HEAD, sentence: "" };
  expect(github.buildStatus("https://github.com", "", report).url).toBe(
    `https://api.github.com/repos/acme/etcd/statuses/${HEAD}`,
  );
});
