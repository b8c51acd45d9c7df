import { setFlagsFromString } from "node:v8";

/**
 * Rendering leaves much garbage, and on a large machine V8 lets the heap grow to four times what
 * is alive before it collects. A server that runs for months does better to collect sooner.
 */
export function limitHeapGrowth(): void {
  setFlagsFromString("--heap-growing-percent=30");
}
