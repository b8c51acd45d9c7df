import { randomBytes } from "node:crypto";
import { test as base, expect, type BrowserContext, type Page } from "@playwright/test";
import type { Role } from "@/domain/bugs/vocabulary";
import { collectErrors, waitingForReact } from "./pages";
import { addPeople, PEOPLE, signIn, type Api } from "./people";
import { joinTracker, startTracker, type OwnTracker, type Tracker } from "./tracker";

export { expect };

/** With this and FIXLINE_DATA, journeys use a running server, such as `npm run dev`'s. */
const RUNNING_SERVER = process.env.FIXLINE_TEST_URL;

type NewBug = Parameters<Api["bugs"]["file"]>[0];

interface WorkerFixtures {
  /** The server that this worker's journeys share, so none may count on being alone in it. */
  tracker: Tracker;
  /** A typed API client for each role. */
  apiAs: Record<Role, Api>;
}

interface Fixtures {
  /** Who `page` is signed in as. Choose with `test.use({ role })`; null is nobody. */
  role: Role | null;
  /** The admin's API client. */
  api: Api;
  /** A page in a browser of its own. */
  pageAs(role: Role | null): Promise<Page>;
  /** The name of a product for this journey alone, with the components Etcd and Storage. */
  product: string;
  /** Files a bug in `product`, by default as the admin. */
  fileBug(fields?: Partial<NewBug>, role?: Role): ReturnType<Api["bugs"]["file"]>;
  /** Starts an empty installation for this journey alone, with these settings and options. */
  emptyTracker(env?: Record<string, string>, args?: string[]): Promise<OwnTracker>;
  /** Any error in a page's console fails the journey, unless it is `allow`ed. */
  consoleErrors: { seen: string[]; allow(pattern: RegExp): void };
}

/* eslint-disable no-empty-pattern -- Playwright reads what a fixture needs from that pattern. */
export const test = base.extend<Fixtures, WorkerFixtures>({
  tracker: [
    async ({}, use) => {
      const tracker = await (RUNNING_SERVER ? joinTracker(RUNNING_SERVER) : startTracker());
      await use(tracker);
      await tracker.close();
    },
    { scope: "worker" },
  ],
  apiAs: [
    async ({ tracker }, use) => use(await addPeople(tracker)),
    { scope: "worker", auto: true },
  ],

  role: ["admin", { option: true }],
  baseURL: ({ tracker }, use) => use(tracker.url),
  api: ({ apiAs }, use) => use(apiAs.admin),

  async consoleErrors({}, use) {
    const seen: string[] = [];
    const allowed: RegExp[] = [];
    await use({ seen, allow: (pattern) => allowed.push(pattern) });
    const unexpected = seen.filter((error) => !allowed.some((pattern) => pattern.test(error)));
    expect(unexpected, "errors in the browser's console").toEqual([]);
  },

  async page({ page, tracker, role, consoleErrors }, use) {
    collectErrors(page.context(), consoleErrors.seen);
    if (role) await signIn(page.context(), tracker, PEOPLE[role].email);
    await use(waitingForReact(page));
  },

  async pageAs({ browser, tracker, consoleErrors }, use) {
    const contexts: BrowserContext[] = [];
    await use(async (role) => {
      const context = await browser.newContext();
      contexts.push(context);
      collectErrors(context, consoleErrors.seen);
      if (role) await signIn(context, tracker, PEOPLE[role].email);
      return waitingForReact(await context.newPage());
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  async product({ api }, use) {
    const name = `Platform-${randomBytes(3).toString("hex")}`;
    await api.products.create({ name, components: ["Etcd", "Storage"] });
    await use(name);
  },

  fileBug: ({ apiAs, product }, use) =>
    use((fields, role = "admin") =>
      apiAs[role].bugs.file({
        product,
        component: "Etcd",
        summary: "A member never joins",
        ...fields,
      }),
    ),

  async emptyTracker({ consoleErrors }, use) {
    const trackers: OwnTracker[] = [];
    await use(async (env, args) => {
      base.skip(Boolean(RUNNING_SERVER), "A server of its own needs `npm run build`.");
      const tracker = await startTracker(env, args);
      trackers.push(tracker);
      return tracker;
    });
    // A page that is still open may go on calling a server that has been stopped.
    consoleErrors.allow(/net::ERR_(CONNECTION|EMPTY_RESPONSE|INCOMPLETE)/);
    await Promise.all(trackers.map((tracker) => tracker.close()));
  },
});
