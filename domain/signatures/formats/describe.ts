import type { LogFormat } from "./log-format";

const TERMINATION = /^Reason: +(OOMKilled|Error|ContainerCannotRun|StartError|DeadlineExceeded)$/;
const MAX_STATE_LINES = 30;

/** A container's terminated state in `kubectl describe`: its reason, last words and exit code. */
export const describe: LogFormat = {
  name: "kubectl describe",
  read({ first, lineAt, findCause }) {
    const reason = TERMINATION.exec(first)?.[1];
    if (!reason) return undefined;
    const lastWords: string[] = [];
    for (let offset = 1; offset <= MAX_STATE_LINES; offset++) {
      const line = lineAt(offset)?.message.trim() ?? "";
      const exitCode = /^Exit Code: +(\d+)$/.exec(line)?.[1];
      if (exitCode) {
        const cause = findCause(lastWords.join("\n"));
        return {
          message: cause ?? `Container terminated: ${reason}, exit code ${exitCode}`,
          length: offset + 1,
          level: cause || reason === "OOMKilled" ? "error" : "info",
        };
      }
      lastWords.push(line.replace(/^Message: +/, ""));
    }
    return undefined;
  },
};
