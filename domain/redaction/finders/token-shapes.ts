import { endOf, matchAt, scan, type Secret, type SecretKind } from "../secret";

interface Shape {
  kind: SecretKind;
  /** The fixed text that such a credential starts with. */
  prefixes: string[];
  rest: RegExp;
}

const BASE64 = /[\w+/]{16,}=*/y;
const BASE64_OF_PEM = "LS0tLS1CRUdJTi";

const SHAPES: Shape[] = [
  { kind: "token", prefixes: ["sha256~", "fxl_"], rest: /[\w-]{20,}/y },
  {
    kind: "pull secret",
    prefixes: ["eyJhdXRocyI", "ewoJImF1dGhz", "ewogICJhdXRocyI"],
    rest: BASE64,
  },
  { kind: "token", prefixes: ["eyJ"], rest: /[\w-]{8,512}\.[\w-]{8,}(?:\.[\w-]+){0,3}/y },
  { kind: "token", prefixes: ["gAAAAA"], rest: /[\w-]{40,}(?:=|%3D)*/y },
  {
    kind: "token",
    prefixes: ["ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_"],
    rest: /\w{20,}/y,
  },
  {
    kind: "token",
    prefixes: ["glpat-", "dckr_pat_", "hvs.", "ya29.", "xoxb-", "xoxp-", "xapp-"],
    rest: /[\w-]{20,}/y,
  },
  { kind: "token", prefixes: ["hooks.slack.com/services/"], rest: /[\w/]{20,}/y },
  { kind: "key", prefixes: ["AKIA", "ASIA"], rest: /[A-Z\d]{16}\b/y },
  { kind: "key", prefixes: ["AIza"], rest: /[\w-]{35}/y },
  { kind: "key", prefixes: ["AQA", "AQB", "AQC", "AQD"], rest: /[A-Za-z\d+/]{35}==/y },
  {
    kind: "password hash",
    prefixes: ["$2a$", "$2b$", "$2y$", "$1$", "$5$", "$6$", "$y$", "$apr1$"],
    rest: /[\w./$=]{20,}/y,
  },
  { kind: "password hash", prefixes: ["{SHA}", "{SSHA}", "{SSHA512}", "{MD5}"], rest: BASE64 },
  {
    kind: "private key",
    // "PRIVATE KEY" alone, and after "RSA", "EC" and "OPENSSH".
    prefixes: ["BQUklWQVRF", "BSU0EgUFJJVkFURS", "BFQyBQUklWQVRF", "BPUEVOU1NIIFBSSVZBVEU"].map(
      (label) => BASE64_OF_PEM + label,
    ),
    rest: BASE64,
  },
];

const SHAPE_BY_PREFIX = new Map(
  SHAPES.flatMap((shape) => shape.prefixes.map((prefix) => [prefix, shape] as const)),
);
const PREFIX = new RegExp(
  Array.from(SHAPE_BY_PREFIX.keys(), (prefix) => prefix.replace(/[$.{}]/g, "\\$&")).join("|"),
  "g",
);
const INSIDE_A_WORD = /(?<=[A-Za-z\d])(?<!\\[nt]|%[\dA-F]{2})/y;
/** The OpenShift installer's administrator password, as `cat kubeadmin-password` prints it. */
const INSTALLER_PASSWORD =
  /-[A-Za-z\d]{5}-[A-Za-z\d]{5}-[A-Za-z\d]{5}(?![\w-])(?<=(?<![\w-])[A-Za-z\d]{5}-.{17})/g;

/** kubeadm's token. An event's name ends alike, but in hexadecimal. */
const BOOTSTRAP_TOKEN =
  /\.(?=[a-z]{0,15}\d)(?![a-f\d]{16})[a-z\d]{16}(?![\w-]|\.\w)(?<=(?<![\w./-])[a-z\d]{6}.{17})/g;

/** Credentials that can be told by their shape, wherever they stand. */
export function findTokenShapes(text: string): Secret[] {
  const prefixed = scan(text, PREFIX, (prefix) => {
    const shape = SHAPE_BY_PREFIX.get(prefix[0]);
    if (!shape || matchAt(INSIDE_A_WORD, text, prefix.index)) return null;
    const rest = matchAt(shape.rest, text, endOf(prefix));
    return rest && { start: prefix.index, end: endOf(rest), kind: shape.kind };
  });
  const passwords = scan(text, INSTALLER_PASSWORD, (match) => {
    const [start, end] = [match.index - 5, endOf(match)];
    return /[a-z]\d*[A-Z]/.test(text.slice(start, end)) ? { start, end, kind: "password" } : null;
  });
  const bootstrap = scan(text, BOOTSTRAP_TOKEN, (match) => ({
    start: match.index - 6,
    end: endOf(match),
    kind: "token",
  }));
  return prefixed.concat(passwords, bootstrap);
}
