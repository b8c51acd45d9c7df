import { createRandom } from "./random";
import { summarise, type Timing } from "./statistics";
import type { Tracker } from "./tracker";
import { warmFiles } from "./warm-files";
import { drawSubject, REQUEST_NAMES, type RequestName, type Subject } from "./workload";

const WARM_UP_MS = 5000;

export type Timings = Partial<Record<RequestName, Timing>>;

/** One request at a time, to each tracker in turn, so that all meet the same state of the machine. */
export async function timeRequests(
  trackers: Tracker[],
  { size, samples }: { size: number; samples: number },
): Promise<Timings[]> {
  const results = trackers.map((tracker) => ({ tracker, timings: {} as Timings }));
  for (const [seed, name] of REQUEST_NAMES.entries()) {
    const contenders = results.flatMap(({ tracker: { calls, send }, timings }) => {
      const makeCall = calls[name];
      if (!makeCall) return [];
      return { ask: (subject: Subject) => send(makeCall(subject)), taken: [] as number[], timings };
    });
    for (const { folder } of trackers) await warmFiles(folder);
    for (const { ask } of contenders) await warmUp(ask, size);
    const random = createRandom(seed);
    for (let round = 0; round < samples; round++) {
      const subject = drawSubject(random, size);
      for (const { ask, taken } of contenders) taken.push(await ask(subject));
    }
    for (const { taken, timings } of contenders) timings[name] = summarise(taken);
  }
  return results.map(({ timings }) => timings);
}

/** On subjects of its own, so that no timed request has been asked before. */
async function warmUp(ask: (subject: Subject) => Promise<number>, size: number): Promise<void> {
  const random = createRandom(REQUEST_NAMES.length);
  const end = performance.now() + WARM_UP_MS;
  while (performance.now() < end) await ask(drawSubject(random, size));
}
