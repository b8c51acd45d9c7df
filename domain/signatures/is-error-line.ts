import { findFaults } from "./fault-reader";

/** The start of a line is enough to tell, and keeps the cost of a huge one small. */
const LENGTH_READ = 4000;

/** Whether a line, read on its own, would give a signature. */
export function isErrorLine(line: string): boolean {
  return findFaults(line.slice(0, LENGTH_READ)).length > 0;
}
