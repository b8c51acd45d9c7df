import { setTimeout as sleep } from "node:timers/promises";
import { collectDefaultMetrics } from "prom-client";
import { describeSetUp } from "@/server/administration/setup/set-up-link";
import { serveApisFirst } from "@/server/apis/serve-apis";
import { queueRereading } from "@/server/diagnosis/rereading/reread-job";
import { queueExpiry } from "@/server/fleet/deployments/recording/expire-deployments";
import { jobHandlers } from "./job-handlers";
import { watchDatabase } from "./platform/database-watch";
import { keepIndexMerged } from "./platform/database/dialect/merge-index";
import { getDatabase, shareDatabase } from "./platform/database/get-database";
import { openDatabase } from "./platform/database/open-database";
import { prepareDrain } from "./platform/http/drain";
import { handleRequest, type RequestContext, type Services } from "./platform/http/handle-request";
import { listen, type ListenOptions } from "./platform/http/listen";
import { isLoopback } from "./platform/http/loopback";
import { startWebApp } from "./platform/http/web-app";
import { collectJobMetrics } from "./platform/jobs/job-metrics";
import { startJobRunner } from "./platform/jobs/runner";
import { captureConsole, log } from "./platform/log";
import { registry } from "./platform/metrics";
import { getSettings } from "./platform/settings";
import { startReadingThreads } from "./platform/threads/reading-threads";

/** Kubernetes and systemd both wait at least 30 seconds before they kill. */
const GRACE_MS = 25_000;
const CLOSE_MS = 3000;
const WARM_UP_MS = 20_000;

export interface ServerOptions extends ListenOptions {
  dev: boolean;
}

export interface RunningServer {
  url: string;
  /** What to tell whoever started it, while there is no admin yet. */
  setUpNotice: string | null;
  /** Resolves once the requests and jobs in flight have finished. */
  stop(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { publicUrl, trustedProxies, metricsToken } = getSettings();
  const hosts = [options.host, ...(publicUrl ? [new URL(publicUrl).hostname] : [])];
  const exposed = trustedProxies > 0 || !hosts.every(isLoopback);

  // The port comes first: a busy one is reported at once, and probes are answered meanwhile.
  const { server, port, url } = await listen(options);
  const drain = prepareDrain(server);
  const starting = startServices({ ...options, port });
  const context: RequestContext = {
    dev: options.dev,
    network: { exposed, trustedProxies, publicUrl },
    metricsToken,
    ready: false,
    starting,
  };
  server.on("request", (request, response) => {
    handleRequest(request, response, context).catch((err: unknown) => {
      log.error({ err }, "request failed");
      response.destroy();
    });
  });
  const services = await starting;
  if (!options.dev) await warmUp(url);
  context.ready = true;
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 100 });

  return {
    url,
    setUpNotice: await describeSetUp(getDatabase(), { url }),
    async stop() {
      log.info("stopping, once the requests and jobs in flight have finished");
      // A job that is cut short is run again when its lease runs out.
      await Promise.race([Promise.all([drain(), services.stopJobs()]), sleep(GRACE_MS)]);
      server.closeAllConnections();
      await Promise.race([services.close(), sleep(CLOSE_MS)]);
    },
  };
}

/** Runs the code that loads on first use, so that a new replica's first caller does not wait. */
async function warmUp(url: string): Promise<void> {
  await fetch(`${url}/api/v1/products`, { signal: AbortSignal.timeout(WARM_UP_MS) })
    .then((response) => response.arrayBuffer())
    .catch((err: unknown) => log.debug({ err }, "could not warm up"));
}

interface RunningServices extends Services {
  stopJobs(): Promise<void>;
  close(): Promise<void>;
}

async function startServices(options: ServerOptions): Promise<RunningServices> {
  const { databaseUrl, dataFolder } = getSettings();
  const db = await openDatabase({ url: databaseUrl, dataFolder });
  shareDatabase(db);
  const stopReadingThreads = startReadingThreads(db);
  if (!options.dev) captureConsole();
  const webApp = serveApisFirst(db, await startWebApp(options));
  const database = watchDatabase(db);
  await queueRereading(db);
  await db.write(queueExpiry);
  const jobs = startJobRunner(db, jobHandlers);
  collectJobMetrics(db);
  const stopMerging = keepIndexMerged(db);
  return {
    webApp,
    database,
    stopJobs: jobs.stop,
    async close() {
      database.stop();
      await webApp.close();
      await stopReadingThreads();
      await stopMerging();
      await db.close();
    },
  };
}
