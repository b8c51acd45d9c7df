import pino from "pino";

const SECRET_FIELDS = ["password", "secret", "token", "key", "authorization", "cookie"];
const MAX_ERROR_LENGTH = 4000;

/** Drops the credentials and the query string from every URL in a text. */
export function scrubUrls(text: string): string {
  return text.replace(/(:\/\/)[^\s/]*@/g, "$1").replace(/(\/[^\s/?]*)\?\S+/g, "$1");
}

/** Keeps the parts of an error that locate it. Drivers hang the statement's values on the rest. */
function describeError(error: unknown): object | undefined {
  if (error === undefined) return undefined;
  if (!(error instanceof Error)) return { message: scrubUrls(String(error)) };
  // Prisma prints the call with its arguments, and only then the reason.
  const start = error.name.startsWith("Prisma") ? error.message.trimEnd().lastIndexOf("\n") + 1 : 0;
  const frames = error.stack?.split("\n").filter((line) => line.startsWith("    at "));
  return {
    type: error.name,
    code: "code" in error ? error.code : undefined,
    message: scrubUrls(error.message.slice(start, start + MAX_ERROR_LENGTH)),
    stack: frames?.map((frame) => frame.trim()),
  };
}

/** JSON lines on stderr. Pass an error as `err`, and ids in place of what people wrote. */
export const log = pino(
  {
    level: "info",
    base: null,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { err: describeError, url: (url) => scrubUrls(String(url)) },
    redact: SECRET_FIELDS.flatMap((field) => [field, `*.${field}`]),
  },
  process.stderr,
);

// A wrong level is reported by the settings, in a line of their own, and not here at import.
const level = process.env.FIXLINE_LOG_LEVEL;
if (level && (level === "silent" || level in pino.levels.values)) log.level = level;

const CONSOLE_LEVELS = [
  ["log", "debug"],
  ["warn", "warn"],
  ["error", "error"],
] as const;

/** Next chats, and reports failed pages, on the console. This turns both into log lines. */
export function captureConsole(): void {
  for (const [method, level] of CONSOLE_LEVELS) {
    console[method] = (...parts: unknown[]) => {
      const words = parts.filter((part) => typeof part === "string").join(" ");
      const err = parts.find((part) => part instanceof Error);
      log[level]({ err }, scrubUrls(words.slice(0, MAX_ERROR_LENGTH)));
    };
  }
}
