import { type Installation, runFixline } from "@/test/fixline-process";
import { type Cost, toMegabytes } from "./usage";

/** Has a process say, as it exits, what it used. A worker thread's word comes before the last. */
const REPORT_USAGE =
  "data:text/javascript,process.on('exit',()=>console.error(JSON.stringify(process.resourceUsage())))";

/** Runs the built command to its end, and fails if it does. */
export async function timeFixline(
  installation: Installation,
  args: string[],
  input?: string,
): Promise<Cost> {
  const env = { NODE_OPTIONS: `--import=${REPORT_USAGE}` };
  const start = performance.now();
  const { code, stderr } = await runFixline({ ...installation, env }, args, input);
  const seconds = (performance.now() - start) / 1000;
  if (code !== 0) throw new Error(`fixline ${args.join(" ")} failed: ${stderr}`);
  const usage = JSON.parse(stderr.trim().split("\n").at(-1) ?? "") as NodeJS.ResourceUsage;
  return {
    seconds,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    peakMegabytes: toMegabytes(usage.maxRSS),
  };
}
