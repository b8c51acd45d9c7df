/** What follows a build's numbers, which places it among the builds that have the same ones. */
export type Stage =
  /** `-rc.2` and the like. The first of `order` is the place of its name in PREVIEWS. */
  | { kind: "preview"; order: number[] }
  /** An RPM's release: below 1 before the version is final, from 1 after. */
  | { kind: "release"; order: number[] }
  | { kind: "nightly"; order: number[] }
  | { kind: "unknown" };

export interface Build {
  /** Major and minor, then any more. With two alone, it names a stream and no build in it. */
  numbers: number[];
  stage: Stage;
}

const MAX_LENGTH = 300;
const VERSION = /(?<![a-z\d.])v?(\d{1,9}(?:\.\d{1,9})+)([^\s,;()]*)/;
const NIGHTLY = /^-0\.[a-z].*?-(\d{4})-(\d\d)-(\d\d)-(\d{6})/;
const PREVIEWS = [["dev"], ["a", "alpha"], ["b", "beta"], ["ec"], ["fc"], ["rc"]];
const PREVIEW = /^[-.~]?([a-z]+)[-.]?(\d+(?:\.\d+)*)?(?![a-z])/;
const RPM_RELEASE = /^-(\d+(?:\.\d+(?![a-z\d]))*)(?![a-z\d])/;
// Build metadata and the architecture say nothing of order.
const IGNORED = /\+.*|[-.](?:x86_64|amd64|aarch64|arm64|ppc64le|s390x|multi|noarch)(?:\.rpm)?$|\.$/;

/** Reads the first version in a text: `4.8.0-rc.2`, `v1.7.0+695f48a`, `etcd-3.2.5-1.el7.x86_64`. */
export function parseBuild(text: string): Build | null {
  const [, dotted, suffix = ""] = VERSION.exec(text.slice(0, MAX_LENGTH).toLowerCase()) ?? [];
  if (!dotted) return null;
  return { numbers: toNumbers(dotted), stage: parseStage(suffix.replace(IGNORED, "")) };
}

function parseStage(suffix: string): Stage {
  if (suffix === "") return { kind: "release", order: [1] };
  const date = NIGHTLY.exec(suffix);
  if (date) return { kind: "nightly", order: date.slice(1).map(Number) };
  if (suffix.includes("nightly")) return { kind: "nightly", order: [] };
  const [, name = "", number] = PREVIEW.exec(suffix) ?? [];
  const place = PREVIEWS.findIndex((names) => names.includes(name));
  if (place >= 0) return { kind: "preview", order: [place, ...toNumbers(number ?? "0")] };
  const release = RPM_RELEASE.exec(suffix)?.[1];
  return release ? { kind: "release", order: toNumbers(release) } : { kind: "unknown" };
}

function toNumbers(dotted: string): number[] {
  return dotted.split(".").map(Number);
}
