import { beforeAll, expect, test } from "vitest";
import { describeWorld } from "@/test/world";
import { handleJsonRpc } from "./handle-json-rpc";
import { handleRestRequest } from "./handle-rest-request";

describeWorld("Bugzilla's API", (world) => {
  async function rest(route, body?, who = world.qa) {
    const [method, path] = route.split(/ (.*)/);
    const init = {
      method,
      body: body && JSON.stringify(body),
      headers: { "X-BUGZILLA-API-KEY": who.key ?? "" },
    };
    const response = await handleRestRequest(
      world.db,
      new Request(`http://localhost/rest${path}`, init),
    );
    return { ...(await response.json()), http: response.status };
  }
  const file = async (fields = {}) =>
    (
      await rest("POST /bug", {
        product: "Platform",
        component: ["Etcd"],
        version: "5.1",
        summary: "A fault",
        ...fields,
      })
    ).id;
  const read = async (id, query = "") => (await rest(`GET /bug/${id}${query}`)).bugs[0];
  let slow, lost;

  beforeAll(async () => {
    slow = await file({
      summary: "Compaction is slow",
      description: "It crawls overnight",
      severity: "critical",
      keywords: ["Perf", "Arm"],
      assigned_to: "developer@example.org",
    });
    lost = await file({
      summary: "Disk is lost",
      component: "Storage",
      target_release: ["5.2.0"],
      keywords: ["Arm"],
      flags: [{ name: "blocker", status: "+" }],
    });
    await rest(`PUT /bug/${lost}`, { status: "RESOLVED", resolution: "FIXED" });
  });

  test.each([
    ["product=Platform&component=Etcd,Storage", "slow lost"],
    ["bug_status=NEW&bug_status=CLOSED&bug_severity=urgent", "slow"],
    ["resolution=---", "slow"],
    ["target_release=5.2.0", "lost"],
    ["short_desc=slow+compact", "slow"],
    ["short_desc=crawls", ""],
    ["longdesc=crawls&longdesc_type=allwordssubstr", "slow"],
    ["quicksearch=disk", ""],
    ["quicksearch=ALL+disk", "lost"],
    ["last_change_time=2001-01-01T00:00:00Z&limit=1&offset=1", "lost"],
    ["email1=devel&emailassigned_to1=1&emailtype1=substring", "slow"],
    ["f1=keywords&o1=nowords&v1=Perf", "lost"],
    ["f1=flagtypes.name&o1=substring&v1=blocker%2B&n1=1", "slow"],
    ["j_top=OR&f1=component&o1=equals&v1=Storage&f2=bug_severity&o2=equals&v2=urgent", "slow lost"],
    [
      "field0-0-0=keywords&type0-0-0=substring&value0-0-0=Ar&field1-0-0=target_release&type1-0-0=isempty",
      "slow",
    ],
  ])("the search %s", async (query, wanted) => {
    const { bugs } = await rest(`GET /bug?include_fields=id&${query}`);
    expect(bugs).toEqual(
      wanted
        .split(" ")
        .filter(Boolean)
        .map((name) => ({ id: { slow, lost }[name] })),
    );
  });

  test("a description is split into the report, and is comment 0", async () => {
    const id = await file({
      description: "It hangs.\n\nSteps to Reproduce:\n1. Boot\n2. Wait",
      op_sys: "Linux",
      alias: [],
    });
    expect(await world.qa.api.bugs.get({ id })).toMatchObject({
      steps: ["Boot", "Wait"],
      environment: "Linux",
    });
    await rest(`POST /bug/${id}/comment`, { comment: "For us alone", is_private: true });
    expect(await read(id, "?extra_fields=comments")).toMatchObject({
      component: ["Etcd"],
      target_release: ["---"],
      comments: [
        { count: 0, text: expect.stringContaining("1. Boot\n2. Wait") },
        { count: 1, is_private: true },
      ],
    });
    expect(
      (await rest(`GET /bug/${id}/comment`, undefined, world.reporter)).bugs[id].comments,
    ).toHaveLength(1);
  });

  test.each([
    ["POST", "/comment", { comment: "For us alone", private: true }],
    ["PUT", "", { comment: { body: "For us alone" }, comment_is_private: true }],
  ])("the older spelling of a private comment holds in a %s", async (method, path, body) => {
    const id = await file({});
    await rest(`${method} /bug/${id}${path}`, body);
    expect((await world.qa.api.comments.list({ id })).items).toMatchObject([{ private: true }]);
  });

  test("a bot takes a bug to ERRATA with bare statuses, and is told what changed", async () => {
    const id = await file();
    const put = (body, who?) => rest("PUT /bug/999999", { ids: [id], ...body }, who);
    expect(await put({ status: "VERIFIED" })).toMatchObject({ http: 400, code: 123 });
    const { bugs } = await put({
      status: "ON_QA",
      cc: { add: ["admin@example.org"] },
      flags: [{ name: "needinfo", status: "?", requestee: "admin@example.org" }],
    });
    expect(bugs[0].changes).toEqual({
      status: { removed: "NEW", added: "ON_QA" },
      cc: { removed: "", added: "admin@example.org" },
      "flagtypes.name": { removed: "", added: "needinfo?(admin@example.org)" },
    });
    expect(await put({ status: "VERIFIED" }, world.developer)).toMatchObject({
      http: 401,
      code: 115,
    });
    await put({ status: "VERIFIED", flags: [{ name: "needinfo", status: "X" }] });
    expect(await put({ status: "CLOSED", resolution: "ERRATA" })).toMatchObject({ code: 123 });
    await put({
      status: "CLOSED",
      resolution: "ERRATA",
      comment: { body: "See https://errata.example.org/errata/FXBA-2031:0042" },
    });
    expect(await world.qa.api.bugs.get({ id })).toMatchObject({
      needinfo: [],
      verifications: [{ kind: "bare" }],
      advisories: [{ name: "FXBA-2031:0042" }],
    });
    expect((await rest(`GET /bug/${id}/history`)).bugs[0].history.at(-1).changes).toContainEqual({
      field_name: "resolution",
      removed: "",
      added: "ERRATA",
    });
  });

  test("an attachment goes in and comes back", async () => {
    const data = Buffer.from("a line\r\n").toString("base64");
    const { ids } = await rest(`POST /bug/${slow}/attachment`, {
      data,
      file_name: "a.log",
      summary: "A log",
      content_type: "text/plain",
    });
    expect((await rest(`GET /bug/attachment/${ids[0]}`)).attachments[ids[0]]).toMatchObject({
      data,
      file_name: "a.log",
    });
    expect(
      (await rest(`GET /bug/${slow}/attachment?exclude_fields=data`)).bugs[slow][0],
    ).not.toHaveProperty("data");
  });

  test("an attachment may be larger than any other body, if the key comes before it", async () => {
    const attach = (megabytes, who?, more = {}) =>
      rest(
        `POST /bug/${lost}/attachment`,
        { data: Buffer.alloc(megabytes * 2 ** 20).toString("base64"), file_name: "core", ...more },
        who,
      );
    expect(await attach(6)).toMatchObject({ http: 200 });
    expect(await attach(6, world.nobody, { api_key: world.qa.key })).toMatchObject({ http: 413 });
    expect(await attach(26)).toMatchObject({
      http: 413,
      message: expect.stringContaining("25 MB"),
    });
    expect(await attach(1, world.qa, { comment: "x".repeat(2 ** 21) })).toMatchObject({
      http: 413,
    });
    expect(await world.db.attachment.count({ where: { bugId: lost } })).toBe(1);
  });

  test("several bugs are changed and found at once, each with its own details", async () => {
    const first = await file({ cc: ["admin@example.org"], cf_release_notes: "Mended" });
    const second = await file({ depends_on: [first], see_also: ["https://example.org/1"] });
    const { bugs: answers } = await rest(`PUT /bug/${first}`, {
      ids: [second, first],
      cc: { add: ["admin@example.org"] },
    });
    expect(answers.map(({ id, changes }) => [id, changes])).toEqual([
      [second, { cc: { removed: "", added: "admin@example.org" } }],
      [first, {}],
    ]);
    expect((await rest(`GET /bug?id=${first},${second}`)).bugs).toMatchObject([
      { blocks: [second], depends_on: [], see_also: [], cf_release_notes: "Mended" },
      { blocks: [], depends_on: [first], see_also: ["https://example.org/1"] },
    ]);
  });

  test("Prow links and unlinks a pull request", async () => {
    const pull = { ext_type_url: "https://github.com/", ext_bz_bug_id: "example/etcd/pull/7" };
    async function call(method, params) {
      const body = JSON.stringify({
        id: "x",
        method: `ExternalBugs.${method}`,
        params: [{ api_key: world.qa.key, bug_ids: [slow], ...params }],
      });
      return (
        await handleJsonRpc(
          world.db,
          new Request("http://localhost/jsonrpc.cgi", { method: "POST", body }),
        )
      ).json();
    }
    expect(await call("add_external_bug", { external_bugs: [pull] })).toMatchObject({
      id: "x",
      result: {
        bugs: [{ changes: { "ext_bz_bug_map.ext_bz_bug_id": { added: pull.ext_bz_bug_id } } }],
      },
    });
    expect((await read(slow)).external_bugs).toMatchObject([
      { bug_id: slow, ext_bz_bug_id: pull.ext_bz_bug_id, type: { url: pull.ext_type_url } },
    ]);
    expect((await call("remove_external_bug", pull)).result.external_bugs).toMatchObject([pull]);
    expect((await read(slow)).external_bugs).toEqual([]);

    const byNumber = { ...pull, ext_type_url: "", ext_type_id: 131 };
    await call("add_external_bug", { external_bugs: [byNumber] });
    expect((await read(slow)).see_also).toEqual(["https://github.com/example/etcd/pull/7"]);
    const ticket = { ext_type_id: 60, ext_bz_bug_id: "0412" };
    expect((await call("add_external_bug", { external_bugs: [ticket] })).error.message).toContain(
      "ext_type_url",
    );
  });

  const find = async (query) =>
    (await rest(`GET /bug?include_fields=id&${query}`)).bugs.map(({ id }) => id);
  const links = async (id) => read(id).then(({ depends_on, blocks }) => [depends_on, blocks]);
  const backport = async (id, targetRelease) =>
    (await world.qa.api.bugs.backport({ id, targetRelease })).id;

  test("a backport depends on the next newer stream's bug, and every newer one blocks it", async () => {
    const original = await file({ version: "5.7.2" });
    const [older, newer] = [await backport(original, "5.9.z"), await backport(original, "5.10.z")];
    expect(await links(original)).toEqual([[], [newer, older]]);
    expect(await links(newer)).toEqual([[original], [older]]);
    expect(await links(older)).toEqual([[newer], []]);
    expect(await find(`dependson=${newer}`)).toEqual([older]);
    expect(await find(`blocked=${older}`)).toEqual([original, newer]);

    await rest(`PUT /bug/${newer}`, { depends_on: { add: [older] } });
    expect(await links(newer)).toEqual([[older, original], []]);
    await rest(`PUT /bug/${newer}`, { groups: { add: ["security"] } });
    const { bugs } = await rest(`GET /bug/${original}`, undefined, world.reporter);
    expect(bugs[0].blocks).toEqual([older]);
  });

  test("the clone that Prow files for a cherry-pick joins the family", async () => {
    const original = await file({ target_release: "5.11.0", version: "5.11" });
    const [backported, waiting] = [
      await backport(original, "5.9.z"),
      await file({ depends_on: [original] }),
    ];
    const description = `+++ This bug was initially created as a clone of Bug #${original} +++\n\nIt hangs.`;
    const clone = await file({ description, version: ["5.11"], target_milestone: "---" });
    const { blocks } = await read(original);
    await rest(`PUT /bug/${clone}`, { depends_on: { add: [original] }, blocks: { add: blocks } });
    await rest(`PUT /bug/${clone}`, { target_release: ["5.8.z"] });

    const { members } = await world.qa.api.releases.family({ id: original });
    expect(members.map(({ id }) => id)).toEqual([original, backported, clone]);
    expect(await links(backported)).toEqual([[original], [clone]]);
    expect(await links(clone)).toEqual([[original, backported], [waiting]]);
    const quoting = await file({ description, summary: "From another tracker" });
    expect((await read(quoting)).cf_clone_of).toBeNull();
  });

  test("a search may name the statuses of python-bugzilla's QE", async () => {
    const [failed, ready, passed] = [await file(), await file(), await file()];
    await rest(`PUT /bug/${failed}`, { ids: [failed, ready, passed], status: "ON_QA" });
    await world.qa.api.bugs.verify({ id: failed, result: "fail", build: "5.1.1", notes: "No" });
    await world.qa.api.bugs.verify({ id: passed, result: "pass", build: "5.1.1" });
    const among = `id=${failed},${ready},${passed}&bug_status=`;
    expect(await find(`${among}ASSIGNED,ON_QA,FAILS_QA,PASSES_QA`)).toEqual([failed, ready]);
    expect(await find(`${among}FAILS_QA`)).toEqual([failed]);
  });

  test("a search has no limit but the caller's", async () => {
    const { productId, componentId, reporterId, createdAt, updatedAt } =
      await world.db.bug.findFirstOrThrow();
    const common = { productId, componentId, reporterId, createdAt, updatedAt, summary: "Many" };
    const ids = Array.from({ length: 1100 }, (_, index) => 5000 + index);
    await world.db.bug.createMany({ data: ids.map((id) => ({ id, ...common })) });
    expect(await find("short_desc=Many")).toEqual(ids);
    expect(await find("short_desc=Many&limit=1050&offset=1")).toEqual(ids.slice(1, 1051));
    expect(await rest("GET /bug?short_desc=Many&offset=1100")).toMatchObject({
      bugs: [],
      total_matches: 1100,
    });
  });

  test("errors have Bugzilla's codes", async () => {
    const codes = async (...call) => rest(...call).then(({ http, code }) => [http, code]);
    expect(await codes("GET /bug/999999")).toEqual([404, 101]);
    expect(await codes("GET /bug?id=999999")).toEqual([404, 101]);
    expect(await codes(`GET /bug/${slow}`, undefined, world.nobody)).toEqual([401, 410]);
    expect(await codes("GET /version?api_key=wrong", undefined, world.nobody)).toEqual([400, 306]);
    expect(await codes(`PUT /bug/${slow}`, { dupe_of: slow })).toEqual([400, 118]);
    expect(await rest("GET /bug?votes=3")).toMatchObject({
      http: 400,
      message: expect.stringContaining('"votes"'),
    });
    expect(await rest(`PUT /bug/${slow}`, { deadline: "2031-01-01" })).toMatchObject({
      http: 400,
      message: expect.stringContaining('"deadline"'),
    });
  });
});
