import { setTimeout as sleep } from "node:timers/promises";
import { type CrowdFigures, runCrowd } from "../crowd";
import { openFixline } from "../fixline/open-fixline";
import { loadCorpus } from "../measure-size";
import type { Options } from "../options";
import { createRandom, itemAt } from "../random";
import type { Calls, Tracker } from "../tracker";
import { drawSubject, REQUEST_NAMES, type RequestName } from "../workload";
import { findPostmaster, readProcessorTime } from "./processor-time";

/** The jobs that a write queues are part of its cost. */
const JOBS_MS = 500;
const FIRST_SEED = 2000;

/** Milliseconds of processor time for one request. */
export interface Shares {
  replicas: number;
  database: number;
}

export interface ReplicaFigures {
  requests: [RequestName, Shares][];
  crowd: CrowdFigures & Shares;
}

type ReadShares = () => Shares;

/** Two replicas take the requests in turn, and share one database. */
export async function measureReplicas(
  folder: string,
  options: Options & { postgres: string },
): Promise<ReplicaFigures> {
  const size = Math.max(...options.sizes);
  const postmaster = await findPostmaster(options.postgres);
  const { installation } = await loadCorpus(folder, size, options);
  console.error("▸ Measuring two replicas");
  const replicas = [await openFixline(installation), await openFixline(installation)];
  let turn = 0;
  const pair: Tracker<Calls> = {
    ...itemAt(replicas, 0),
    send: (call) => itemAt(replicas, turn++ % replicas.length).send(call),
  };
  const read: ReadShares = () => ({
    replicas: replicas.reduce((sum, { pid }) => sum + readProcessorTime(pid), 0),
    database: readProcessorTime(postmaster),
  });
  try {
    const crowding = { size, seconds: options.seconds };
    // Compiling the code must not count as a request's cost.
    await runCrowd(pair, REQUEST_NAMES, crowding);
    const requests = await measureRequests(pair, read, { size, samples: options.samples });
    const before = read();
    const crowd = await runCrowd(pair, REQUEST_NAMES, crowding);
    return { requests, crowd: { ...crowd, ...divide(before, read(), crowd.answers) } };
  } finally {
    await Promise.all(replicas.map((replica) => replica.stop()));
  }
}

async function measureRequests(
  { calls, send }: Tracker<Calls>,
  read: ReadShares,
  { size, samples }: { size: number; samples: number },
): Promise<ReplicaFigures["requests"]> {
  const figures: ReplicaFigures["requests"] = [];
  await sleep(JOBS_MS);
  for (const [place, name] of REQUEST_NAMES.entries()) {
    const [random, before] = [createRandom(FIRST_SEED + place), read()];
    for (let round = 0; round < samples; round++)
      await send(calls[name](drawSubject(random, size)));
    await sleep(JOBS_MS);
    figures.push([name, divide(before, read(), samples)]);
  }
  return figures;
}

function divide(before: Shares, after: Shares, requests: number): Shares {
  return {
    replicas: (after.replicas - before.replicas) / requests,
    database: (after.database - before.database) / requests,
  };
}
