const VERSION = String.raw`v?(\d+\.\d+\.\d+(?:[-+][\w.+-]{0,60}\w)?)`;

/** Fixed words, and a pattern for what lies between them and the version. */
const STATEMENTS: [words: string, between?: string][] = [
  ["Cluster version is "],
  ["ClusterVersion: ", '(?:Stable at|Installing|Updating to) "'],
  ["Server Version: ", String.raw`(?=[34]\.)`],
  ["\nopenshift v", String.raw`(?=3\.)`],
  ["Working towards "],
  ["io.openshift.release="],
  ["OpenShift Installer "],
  ["ocp-release:"],
  // OpenShift's logs also state the version of the Kubernetes inside it, so these come last.
  ["Server Version: ", String.raw`(?:version\.Info\{.{0,60}GitVersion:")?`],
  ["Using Kubernetes version: "],
  ["Kubelet Version: ", " *"],
  ["Kubelet version", '" kubeletVersion="'],
];

const PATTERNS = STATEMENTS.map(([words, between = ""]) => ({
  words,
  pattern: new RegExp(between + VERSION, "y"),
}));

/** Most of a log states none, and one search finds that out faster than one for each. */
const ANY_STATEMENT = new RegExp(STATEMENTS.map(([words]) => words).join("|"));

export interface StatedVersion {
  version: string;
  /** Lower is more trusted. */
  rank: number;
}

/** The most trusted statement of a version; among equals the last, since logs outlive upgrades. */
export function findStatedVersion(text: string, toMatch = PATTERNS.length): StatedVersion | null {
  if (!ANY_STATEMENT.test(text)) return null;
  for (const [rank, { words, pattern }] of PATTERNS.slice(0, toMatch + 1).entries()) {
    let version: string | undefined;
    for (let at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + 1)) {
      pattern.lastIndex = at + words.length;
      version = pattern.exec(text)?.[1] ?? version;
    }
    if (version)
      return { version: version.replace(/-(?:x86_64|aarch64|ppc64le|s390x|multi)$/, ""), rank };
  }
  return null;
}
