import { statesFailure } from "../picking/failure-words";
import { unescapeText } from "./fields";
import type { LogFormat, OpenedLine } from "./log-format";

const FIELD =
  /^(?:- )?(?:[Mm]essage|"message"|errorMessage|lastError|status_reason): +(?:[|>][+-]?$)?/;

function indentation(line: OpenedLine | undefined): number {
  return line ? line.message.search(/\S/) : -1;
}

/** The `message` of a condition in a resource's YAML, JSON or description, folded over lines or not. */
export const statusMessage: LogFormat = {
  name: "Status message",
  read({ first, lineAt }) {
    const field = FIELD.exec(first);
    if (!field) return undefined;
    const margin = indentation(lineAt(0)) + (first.startsWith("- ") ? 2 : 0);
    const parts = [first.slice(field[0].length)];
    while (indentation(lineAt(parts.length)) > margin) {
      parts.push(lineAt(parts.length)?.message.trim() ?? "");
    }
    const value = parts.join(" ").trim();
    const message = unescapeText(/^(["'])(.*)\1,?$/.exec(value)?.[2] ?? value);
    const fault = statesFailure(message) ? message : undefined;
    return { message: fault, length: parts.length, level: "warning" };
  },
};
