import type { LinkKind } from "@/domain/bugs/vocabulary";

export interface RecognisedLink {
  kind: LinkKind;
  /** A short name, such as `etcd-io/etcd#120`. */
  label: string;
}

/** Each pattern is tried on the URL without its scheme; the label may use its groups. */
const PATTERNS: [LinkKind, RegExp, string][] = [
  ["pull-request", /^[^/]+\/([^/]+\/[^/]+)\/pulls?\/(\d+)/, "$1#$2"],
  ["pull-request", /^[^/]+\/(.+?)(?:\/-)?\/merge_requests\/(\d+)/, "$1!$2"],
  ["pull-request", /^[^/]+\/(.+?)\/pull-requests?\/(\d+)/, "$1#$2"],
  ["gerrit", /^[^/]+\/(?:[\w-]+\/)?(?:#\/)?c\/(.+?)\/\+\/(\d+)/, "$1 change $2"],
  ["gerrit", /^[^?#]*(?:review|gerrit)[^?#]*?\/(?:#\/c\/|#change,)?(\d+)(?:[/,]|$)/, "Change $1"],
  ["gerrit", /^[^?#]*(?:review|gerrit).*?\bq[/,](I[\da-f]{8})/, "Change $1"],
  [
    "commit",
    /^[^/]+\/(?:cgit\/)?(.+?)(?:\/-)?\/commits?\/(?:\?id=)?([\da-f]{7})[\da-f]*\b/,
    "$1@$2",
  ],
  ["tracker", /\/show_bug\.cgi\?id=(\d+)/, "Bug $1"],
  ["tracker", /^bugzilla\.[^/]+\/(\d+)$/, "Bug $1"],
  ["tracker", /^(?:bugs\.)?launchpad\.net\/(?:.*\+bug|bugs)\/(\d+)/, "Launchpad $1"],
  ["tracker", /\/browse\/([A-Z][A-Z\d_]+-\d+)/, "$1"],
  ["tracker", /^[^/]+\/(.+?)(?:\/-)?\/issues\/(\d+)/, "$1#$2"],
  ["tracker", /^(?:tracker|issues|redmine)\.[^/]+\/issues\/(\d+)/, "Issue $1"],
  ["tracker", /^trello\.com\/c\/(\w+)/, "Trello card $1"],
  ["tracker", /^storyboard\.[^/]+\/#!\/story\/(\d+)/, "Story $1"],
  ["document", /^access\.redhat\.com\/(?:solutions|articles)\/(\d+)/, "Knowledge base $1"],
];

const DOCUMENT =
  /^(?:docs?|wiki|specs)\.|^[^/]+\.readthedocs\.|^[^/]+\/(?:[\w-]+\/)?(?:docs?|documentation|wiki)\/./;
const MAX_LABEL_LENGTH = 60;

/** Tells from its URL what a link leads to. */
export function recogniseLink(url: string): RecognisedLink {
  const address = url.slice(0, 500).replace(/^https?:\/\/(?:www\.)?/i, "");
  for (const [kind, pattern, label] of PATTERNS) {
    const match = pattern.exec(address);
    if (match)
      return { kind, label: label.replace(/\$(\d)/g, (_, group) => match[Number(group)] ?? "") };
  }
  return { kind: DOCUMENT.test(address) ? "document" : "other", label: shorten(address) };
}

function shorten(address: string): string {
  const path = address.replace(/[?#].*/, "").replace(/\/$/, "");
  if (path.length <= MAX_LABEL_LENGTH) return path;
  const parts = path.split("/");
  return `${parts[0]}/…/${parts.at(-1)}`.slice(0, MAX_LABEL_LENGTH);
}
