import { LEVEL_WORD } from "./level";
import type { LogFormat } from "./log-format";
import { stripPrefix } from "./strip-prefix";

/** A level and a message, as the installer, logrus, nginx, etcd and Python's default logger print them. */
export const consoleLog: LogFormat = {
  name: "Console",
  start: /(?:FATAL|ERROR|WARNING|INFO) (?=[A-Z][a-z]+ |failed )|(?:FATA|ERRO|WARN|INFO)\[\d/,
  unwrap: stripPrefix(
    new RegExp(String.raw`^\s*(?<level>${LEVEL_WORD}):[a-z_][\w.]*:`),
    new RegExp(String.raw`^\s*(?<level>${LEVEL_WORD})(?:\[[\w:.+-]+\]|[:!]| -)?(?:\s|$)`),
    new RegExp(
      String.raw`^\s*(?:##)?\[ ?(?<level>${LEVEL_WORD}|emerg) *\]:? ?(?:\d+#\d+: (?:\*\d+ )?)?`,
      "i",
    ),
    new RegExp(String.raw`^\s*[\w.]+ - (?<level>${LEVEL_WORD}) - `),
    // etcd's letter, a plain warning, and kubeadm's failed check.
    /^(?:\s*\[(?=[A-Z]+ [\w.-]+\]: ))?(?<level>[CEWNID](?= \| )|[Ww]arning(?=: )|(?<=\[)(?:ERROR|WARNING))(?: \||:| [\w.-]+\]:) /,
  ),
};
