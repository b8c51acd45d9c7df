import { parseLevel } from "./level";
import type { Unwrapped } from "./log-format";

/** An envelope that is a prefix: the first pattern that matches. A group named `level` gives the level. */
export function stripPrefix(...patterns: RegExp[]): (text: string) => Unwrapped | undefined {
  return (text) => {
    for (const pattern of patterns) {
      const match = pattern.exec(text);
      if (match)
        return { rest: text.slice(match[0].length), level: parseLevel(match.groups?.level) };
    }
    return undefined;
  };
}
