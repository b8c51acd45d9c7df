import { SingleBar } from "cli-progress";

/** Fewer items than this are done before a bar could be read. */
const WORTH_A_BAR = 1000;

export interface ProgressBar {
  show: (done: number, total: number) => void;
  stop: () => void;
}

/** Draws on stderr; where that is no terminal, it prints a line every ten seconds. */
export function createProgressBar(action: string, items: string): ProgressBar {
  const bar = new SingleBar({
    format: `${action} {bar} {value} of {total} ${items}, {eta_formatted} left`,
    noTTYOutput: true,
    notTTYSchedule: 10_000,
    etaBuffer: 100,
    formatTime: formatWait,
  });
  return {
    show(done, total) {
      if (bar.isActive) bar.update(done);
      else if (total >= WORTH_A_BAR) bar.start(total, done);
    },
    stop: () => bar.stop(),
  };
}

/** The bar's own format rounds each part by itself, and so prints "1h60m". */
export function formatWait(seconds: number): string {
  if (!Number.isFinite(seconds)) return "some time";
  if (seconds < 60) return `${seconds} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
