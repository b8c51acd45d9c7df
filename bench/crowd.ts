import { messageOf } from "@/domain/errors";
import { createRandom, times } from "./random";
import { summarise, type Timing } from "./statistics";
import type { Calls, Tracker } from "./tracker";
import { drawSubject, REQUEST_NAMES } from "./workload";

export const CLIENTS = 50;
const FIRST_SEED = 1000;

export interface CrowdFigures extends Timing {
  seconds: number;
  answered: number;
  errors: string[];
}

/** Each client sends any of the timed requests, and the next as soon as that is answered. */
export async function runCrowd(
  { calls, send }: Tracker<Calls>,
  { size, seconds }: { size: number; seconds: number },
): Promise<CrowdFigures> {
  const end = performance.now() + seconds * 1000;
  const taken: number[] = [];
  const errors: string[] = [];
  async function runClient(index: number): Promise<void> {
    const random = createRandom(FIRST_SEED + index);
    while (performance.now() < end) {
      await send(calls[random.pick(REQUEST_NAMES)](drawSubject(random, size))).then(
        (milliseconds) => taken.push(milliseconds),
        (error: unknown) => errors.push(messageOf(error)),
      );
    }
  }
  await Promise.all(times(CLIENTS, runClient));
  return { seconds, answered: taken.length, errors, ...summarise(taken) };
}
