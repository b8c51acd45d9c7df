/** Log levels, with `exception` and `crash` for a stack trace that a program survived or died of. */
export type Level = "debug" | "info" | "warning" | "error" | "exception" | "fatal" | "crash";

const SPELLINGS: [Level, string[]][] = [
  ["debug", ["d", "dbg", "debu", "debug", "trace"]],
  ["info", ["i", "n", "info", "audit", "notice", "note", "log", "normal"]],
  ["warning", ["w", "warn", "warning"]],
  ["error", ["e", "err", "erro", "eror", "error", "severe"]],
  ["fatal", ["f", "c", "fata", "fatal", "crit", "critical", "emerg", "panic", "dpanic"]],
];

const LEVELS = new Map(
  SPELLINGS.flatMap(([level, words]) => words.map((word) => [word, level] as const)),
);

/** The level words that stand in capitals at the head of a line. */
export const LEVEL_WORD =
  "FATAL?|CRIT(?:ICAL)?|PANIC|ERROR?|SEVERE|WARN(?:ING)?|INFO|NOTICE|AUDIT|DEBUG?|TRACE";

export function parseLevel(word: string | undefined): Level | undefined {
  return word === undefined ? undefined : LEVELS.get(word.toLowerCase());
}
