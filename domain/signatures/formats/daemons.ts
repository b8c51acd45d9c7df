import { LEVEL_WORD } from "./level";
import type { LogFormat } from "./log-format";
import { stripPrefix } from "./strip-prefix";

const LEVEL = `(?<level>${LEVEL_WORD}|NOTE|LOG)`;
const MAY_BE_HEADER = /^(?:[\d[<+]|\w{1,40}\.py\[)/;

/** What is left of each header once its time has been taken off. */
const HEADERS = {
  mysql: String.raw`\d+ \[${LEVEL}\] (?:\[MY-\d+\] )?`,
  postgresql: String.raw`\[\d+\](?:-\d+)? (?:\S+@\S+ )?${LEVEL}: +`,
  rabbitmq: String.raw`\[${LEVEL}\] <[\d.]+> `,
  apache: String.raw`\[\w*:${LEVEL}\] \[pid [^\]]+\] (?:\[(?:client|remote) \S+\] )?`,
  libvirt: String.raw`\d+: ${LEVEL} : \w+:\d+ : `,
  calico: String.raw`\[${LEVEL}\]\[\d+\] [\w./-]+ \d+: `,
  cloudInit: String.raw`\w+\.py\[${LEVEL}\]: `,
  devstack: String.raw`(?:\+\S+ +)?\[${LEVEL}\] \.?/\S+:\d+ `,
  rfc5424: String.raw`<\d{1,3}>1 (?:\S+ ){5}(?:-|\[[^\]]*\]) `,
};

const stripHeader = stripPrefix(
  ...Object.values(HEADERS).map((header) => new RegExp(`^${header}`, "i")),
);

/** The services under a cluster, each with a header of its own. */
export const daemons: LogFormat = {
  name: "Service log",
  unwrap: (text) => (MAY_BE_HEADER.test(text) ? stripHeader(text) : undefined),
};
