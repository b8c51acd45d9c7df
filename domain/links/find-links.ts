import type { LinkKind } from "@/domain/bugs/vocabulary";
import { findUrls, type FoundUrl } from "./find-urls";
import { recogniseLink } from "./recognise-link";

export interface FoundLink {
  url: string;
  kind: LinkKind;
}

const MAX_LINKS = 50;
const LOG_LINE =
  /^\W{0,3}(?:[IWEF]\d{4} \d\d:|\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:|[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:|(?:time|level|ts)=|(?:DEBUG|INFO|WARN(?:ING)?|ERROR|FATAL)\b)/;
/** A line this long is a whole report that lost its line ends, not one record of a log. */
const MAX_LOG_LINE = 1000;

/** The links worth listing on a bug: reviews, commits, other trackers and documents that a person cited. */
export function findLinks(text: string): FoundLink[] {
  const links = new Map<string, FoundLink>();
  for (const found of findUrls(text)) {
    const { kind, label } = recogniseLink(found.url);
    if (kind === "other" || isInLog(text, found)) continue;
    // A pull request and its "files" tab are one link.
    const identity = `${found.url.split("/")[2]} ${kind === "document" ? found.url : label}`;
    if (!links.has(identity)) links.set(identity, { url: found.url, kind });
    if (links.size === MAX_LINKS) break;
  }
  return [...links.values()];
}

function isInLog(text: string, { index }: FoundUrl): boolean {
  const before = text.slice(Math.max(0, index - MAX_LOG_LINE), index);
  const line = before.slice(before.lastIndexOf("\n") + 1);
  return LOG_LINE.test(line) || /["']: ?u?\\?["']$|=\\?["']$/.test(line.slice(-8));
}
