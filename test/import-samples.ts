/** Made-up exports in the shapes that real trackers write. */

export const BUGZILLA_XML = `<?xml version="1.0" encoding="UTF-8" standalone="yes" ?>
<!DOCTYPE bugzilla SYSTEM "https://bugs.example.org/bugzilla.dtd" [<!ENTITY boom "expanded">]>
<bugzilla version="5.0" urlbase="http://bugs.example.org/">
  <bug error="NotPermitted"><bug_id>7000</bug_id></bug>
  <bug>
    <bug_id>7001</bug_id>
    <creation_ts>2024-05-02 09:30 EDT</creation_ts>
    <short_desc>Router drops caf&#233; &amp; bar routes &boom;</short_desc>
    <delta_ts>2024-06-01 10:00:00 +0200</delta_ts>
    <product>Harbour</product><component>Router</component><version>4.10</version>
    <op_sys>Linux</op_sys>
    <bug_status>CLOSED</bug_status><resolution>ERRATA</resolution>
    <keywords>Regression, Triaged</keywords>
    <priority>P1</priority><bug_severity>major</bug_severity>
    <target_milestone>beta</target_milestone><target_release>4.11.0</target_release>
    <cf_fixed_in>4.11.0-rc.2</cf_fixed_in>
    <dependson>6990</dependson><blocked>7005</blocked>
    <reporter name="Ines Duarte">iduarte</reporter>
    <assigned_to name="Oren Vale">oren@example.org</assigned_to>
    <cc>iduarte</cc>
    <group id="4">partners</group>
    <flag name="blocker" id="1" status="+" setter="oren"/>
    <long_desc isprivate="0"><comment_count>0</comment_count><who name="Ines Duarte">iduarte</who>
      <bug_when>2024-05-02 09:30:00 -0400</bug_when>
      <thetext>Description of problem:
Routes vanish \u001b[0m after a reload.

Steps to Reproduce:
1. Add a route
2. Reload the router

Actual results:
E0502 13:30:01.000001 7 reload.go:41] error reloading router: exit status 1: cannot bind socket</thetext></long_desc>
    <long_desc isprivate="1"><comment_count>3</comment_count><who name="Oren Vale">oren@example.org</who>
      <bug_when>2024-05-03 08:00:00 +0000</bug_when><thetext>Their login has password: tulip-Harbour-77</thetext></long_desc>
    <attachment isprivate="0"><attachid>12</attachid><date>2024-05-03 08:05:00 +0000</date>
      <desc>The log</desc><filename>router.log</filename><type>text/plain</type><attacher>iduarte</attacher>
      <data encoding="base64">${Buffer.from("started\nADMIN_PASSWORD=otter-Lantern-42\n").toString("base64")}</data></attachment>
  </bug>
</bugzilla>`;

export const BUGZILLA_BUG = {
  id: 8001,
  summary: "Installer waits for ever",
  product: "Harbour",
  component: ["Installer"],
  version: ["4.9"],
  target_release: ["---"],
  status: "RESOLVED",
  resolution: "DUPLICATE",
  dupe_of: 8000,
  groups: [],
  creation_time: "2024-01-05T10:00:00Z",
  creator: "mika@example.org",
  creator_detail: { email: "mika@example.org", real_name: "Mika Sorensen" },
  flags: [{ name: "needinfo", status: "?", requestee: "mika@example.org" }],
  external_bugs: [
    { ext_bz_bug_id: "harbour/installer/pull/9", type: { url: "https://github.com/" } },
  ],
  comments: [
    {
      count: 0,
      text: 'It never ends { [ " \\',
      creator: "mika@example.org",
      creation_time: "2024-01-05T10:00:00Z",
    },
    {
      count: 2,
      text: "Seen again",
      creator: "oren@example.org",
      creation_time: "2024-01-06T10:00:00Z",
    },
  ],
  history: [
    {
      who: "oren@example.org",
      when: "2024-01-07T10:00:00Z",
      changes: [{ field_name: "bug_status", removed: "IN_PROGRESS", added: "RESOLVED" }],
    },
  ],
};

const paragraph = (text: string) => ({ type: "paragraph", content: [{ type: "text", text }] });

export const JIRA_ISSUE = {
  key: "NET-41",
  self: "https://jira.example.org/rest/api/3/issue/10041",
  fields: {
    summary: "DNS pods restart",
    project: { key: "NET", name: "Networking" },
    components: [{ name: "DNS" }, { name: "Kubelet" }],
    versions: [{ name: "4.12" }],
    fixVersions: [{ name: "4.13" }],
    status: { name: "Waiting on vendor", statusCategory: { key: "indeterminate" } },
    priority: { name: "Critical" },
    created: "2024-02-01T09:00:00.000+0100",
    reporter: { accountId: "5f1", displayName: "Ada Novak" },
    customfield_1: { value: "Blue team" },
    description: {
      type: "doc",
      content: [
        { type: "heading", content: [{ type: "text", text: "Steps to reproduce" }] },
        {
          type: "orderedList",
          content: ["Drain a node", "Wait"].map((step) => ({
            type: "listItem",
            content: [paragraph(step)],
          })),
        },
        { type: "codeBlock", content: [{ type: "text", text: "exit code 2" }] },
      ],
    },
    issuelinks: [
      { type: { inward: "is blocked by", outward: "blocks" }, inwardIssue: { key: "NET-7" } },
      { type: { inward: "relates to", outward: "relates to" }, outwardIssue: { key: "NET-8" } },
    ],
    comment: {
      comments: [
        {
          body: "Staff only",
          author: { displayName: "Ada Novak" },
          created: "2024-02-02T09:00:00.000+0000",
          visibility: { type: "group" },
        },
      ],
    },
  },
};

export const JIRA_CSV = `Summary,Issue id,Issue key,Status,Priority,Created,Comment,Comment
"Slow, then stuck",10050,NET-50 ,Done,Minor,22/Sep/25 9:26 PM,"23/Sep/25 8:00 AM;ada;First; with a semicolon",Second
Generated at Mon Sep 29 10:00:00 UTC 2025 by Ada,,,,,,,
`;

export const GITHUB_ISSUES = [
  {
    number: 12,
    title: "Kubelet forgets its lease",
    html_url: "https://github.com/harbour/node/issues/12",
    state: "closed",
    state_reason: "not_planned",
    labels: [{ name: "area/kubelet" }, { name: "priority/important-soon" }],
    user: { login: "wren" },
    comments: 4,
    created_at: "2024-03-01T00:00:00Z",
    body: "### What happened?\r\n\r\nThe lease lapsed.",
  },
  {
    number: 13,
    title: "Renew it",
    html_url: "https://github.com/harbour/node/pull/13",
    pull_request: {},
  },
];

const LAUNCHPAD = "https://api.launchpad.net/1.0";

export const LAUNCHPAD_REPLIES = {
  bug: {
    resource_type_link: `${LAUNCHPAD}/#bug`,
    id: 555,
    title: "Volume stays attaching",
    description: "It hangs.",
    private: false,
    owner_link: `${LAUNCHPAD}/~kai`,
  },
  tasks: {
    entries: [
      {
        resource_type_link: `${LAUNCHPAD}/#bug_task`,
        bug_link: `${LAUNCHPAD}/bugs/555`,
        bug_target_name: "cinder",
        status: "Incomplete",
        importance: "High",
        owner_link: `${LAUNCHPAD}/~kai`,
      },
      {
        resource_type_link: `${LAUNCHPAD}/#bug_task`,
        bug_link: `${LAUNCHPAD}/bugs/555`,
        bug_target_name: "nova",
        status: "Invalid",
        importance: "Low",
      },
    ],
  },
  messages: {
    entries: ["It hangs.", "Which driver?"].map((content, number) => ({
      resource_type_link: `${LAUNCHPAD}/#message`,
      self_link: `${LAUNCHPAD}/cinder/+bug/555/comments/${number}`,
      owner_link: `${LAUNCHPAD}/~kai`,
      content,
    })),
  },
};

export const CSAF = {
  document: {
    title: "Harbour Security Advisory: Harbour 4.11.3 security update",
    tracking: {
      id: "HBSA-2024:0042",
      status: "final",
      initial_release_date: "2024-07-01T00:00:00+00:00",
    },
    references: [
      { category: "self", url: "https://errata.example.org/HBSA-2024:0042" },
      { category: "external", url: "https://bugs.example.org/show_bug.cgi?id=7001" },
    ],
  },
  vulnerabilities: [{ ids: [{ system_name: "Bugzilla ID", text: "7002" }] }],
};

export const UPDATEINFO = `<updates><update status="final" type="enhancement"><id>HBEA-2024:0007</id>
<title>router update</title><issued date="1719792000"/>
<references><reference type="bugzilla" id="7001" href="https://bugs.example.org/show_bug.cgi?id=7001"/></references>
</update></updates>`;
