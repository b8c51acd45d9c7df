const VERSION = String.raw`v?(\d+\.\d+\.\d+(?:[-+][\w.+-]{0,60}\w)?)`;

/** Most trusted first: OpenShift's logs also state the version of the Kubernetes inside it. */
const STATEMENTS = [
  String.raw`Cluster version is |ClusterVersion: (?:Stable at|Installing|Updating to) "|^version +(?=\S+ +(?:True|False) )`,
  String.raw`Server Version: (?=[34]\.)|^openshift (?=v3\.)|io\.openshift\.release=|Working towards `,
  String.raw`OpenShift Installer |^openshift-install |ocp-release:`,
  String.raw`Server Version: (?:version\.Info\{.{0,60}GitVersion:")?|Using Kubernetes version: |kubeletVersion[=:] ?"?|Kubelet Version: +`,
].map((statement) => new RegExp(`(?:${statement})${VERSION}`, "gm"));

const HINT = /ersion|penshift|Installer|ocp-release|Working towards/;

export interface StatedVersion {
  version: string;
  /** Lower is more trusted. */
  rank: number;
}

/** The most trusted statement of a version; among equals the last, since logs outlive upgrades. */
export function findStatedVersion(text: string, toBeat = STATEMENTS.length): StatedVersion | null {
  if (!HINT.test(text)) return null;
  for (const [rank, statement] of STATEMENTS.slice(0, toBeat + 1).entries()) {
    const version = [...text.matchAll(statement)].at(-1)?.[1];
    if (version)
      return { version: version.replace(/-(?:x86_64|aarch64|ppc64le|s390x|multi)$/, ""), rank };
  }
  return null;
}

/** The version of the cluster that a log comes from, if it says. */
export function findClusterVersion(text: string): string | null {
  return findStatedVersion(text)?.version ?? null;
}
