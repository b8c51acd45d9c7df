import { messageOf } from "@/domain/errors";
import { createRandom, times } from "./random";
import { summarise, type Timing } from "./statistics";
import type { Tracker } from "./tracker";
import { readUsage } from "./usage";
import { drawSubject, type RequestName } from "./workload";

export const CLIENTS = 50;
const FIRST_SEED = 1000;

export interface CrowdFigures {
  answers: number;
  perSecond: number;
  all: Timing;
  /** The shortest request, which shows whether the others hold it up. */
  oneBug: Timing;
  errors: string[];
  residentMegabytes: number;
}

/** Each client sends any of these requests, and the next as soon as that is answered. */
export async function runCrowd(
  { calls, send, pid }: Tracker,
  names: RequestName[],
  { size, seconds }: { size: number; seconds: number },
): Promise<CrowdFigures> {
  const start = performance.now();
  const answers: { name: RequestName; milliseconds: number }[] = [];
  const errors: string[] = [];
  async function runClient(index: number): Promise<void> {
    const random = createRandom(FIRST_SEED + index);
    while (performance.now() < start + seconds * 1000) {
      const name = random.pick(names);
      const call = calls[name]?.(drawSubject(random, size));
      if (!call) throw new Error(`This tracker has no request like ${name}.`);
      await send(call).then(
        (milliseconds) => answers.push({ name, milliseconds }),
        (error: unknown) => errors.push(messageOf(error)),
      );
    }
  }
  await Promise.all(times(CLIENTS, runClient));
  const summariseSome = (some: typeof answers): Timing =>
    summarise(some.map(({ milliseconds }) => milliseconds));
  return {
    answers: answers.length,
    perSecond: (answers.length * 1000) / (performance.now() - start),
    all: summariseSome(answers),
    oneBug: summariseSome(answers.filter(({ name }) => name === "oneBug")),
    errors,
    residentMegabytes: readUsage(pid).residentMegabytes,
  };
}
