import type { LogFormat } from "./log-format";
import { stripPrefix } from "./strip-prefix";

const SOURCE_LOCATION = /^\s+(?:on \S+ line \d+|with [\w.]+(?:\[.*\])?,$|\d+: )/;

/** Terraform's boxed diagnostics. The lines that quote the configuration are no fault of their own. */
export const terraform: LogFormat = {
  name: "Terraform",
  unwrap: stripPrefix(/^\s*[│╷╵](?: |$)/, /^\s*\* (?:module\.[\w.]+\.)?[a-z]+_\w+\.[\w.[\]-]+: /),
  read({ first, lineAt }) {
    if (!first.startsWith("Error: ")) return undefined;
    let offset = 1;
    let isLocated = false;
    for (let line = lineAt(offset); line; line = lineAt(++offset)) {
      if (SOURCE_LOCATION.test(line.message)) isLocated = true;
      else if (line.message.trim()) break;
    }
    if (!isLocated) return undefined;
    // A short title such as "Invalid index" is explained only below the quoted source.
    const next = lineAt(offset);
    const isExplained =
      !first.includes(": ", "Error: ".length) &&
      next?.level === lineAt(0)?.level &&
      /^[A-Z](?!rror: )/.test(next?.message ?? "");
    return isExplained
      ? { message: `${first}: ${next?.message}`, length: offset + 1, level: "fatal" }
      : { message: first, length: offset, level: "fatal" };
  },
};
