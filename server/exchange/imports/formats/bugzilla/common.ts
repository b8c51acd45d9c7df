import type { BlockerState } from "@/domain/bugs/vocabulary";
import type { ImportedBug, ImportedComment } from "@/domain/imports/imported-bug";
import { parsePerson } from "@/domain/imports/parse-person";
import type { Fields } from "../fields";

/** Fields that describe the export or the site's bookkeeping rather than the bug. */
export const BOOKKEEPING =
  /^(?:token|update_token|comment_sort_order|classification_id|reporter_accessible|cclist_accessible|everconfirmed|is_(?:cc_accessible|creator_accessible|confirmed|open))$/;

const BLOCKER_BY_STATUS = new Map<string, BlockerState>([
  ["?", "proposed"],
  ["+", "approved"],
  ["-", "rejected"],
]);

export interface Flag {
  name: string;
  status: string;
  requestee: string;
}

export function addFlags(fields: Fields, flags: Flag[]): void {
  for (const flag of flags) fields.add("extra", flag.name + flag.status, "flags");
}

export function readFlags(flags: Flag[]): Pick<ImportedBug, "blocker" | "needinfo"> {
  const blocker = flags.find((flag) => flag.name === "blocker");
  const questions = flags.filter((flag) => flag.name === "needinfo" && flag.status === "?");
  const asked = questions.flatMap(({ requestee }) => parsePerson(requestee) ?? []);
  return {
    blocker: BLOCKER_BY_STATUS.get(blocker?.status ?? "") ?? null,
    needinfo: asked.length > 1 ? asked : (asked[0] ?? null),
  };
}

/** The description is comment 0. Where it is private, it stays a comment, and so stays private. */
export function separateDescription(
  all: ImportedComment[],
): Pick<ImportedBug, "body" | "comments"> {
  const numbered = all.map((comment, index) => ({ ...comment, number: comment.number ?? index }));
  const description = numbered.find((comment) => comment.number === 0 && !comment.private);
  const comments = numbered.filter((comment) => comment !== description);
  return description ? { body: description.text, comments } : { comments };
}

export function readCommentNumber(text: string): number | undefined {
  return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}

/** Red Hat's external trackers give a site and an id there, not a link. */
export function buildExternalUrl(site: string, id: string): string {
  if (/github/i.test(site)) return `https://github.com/${id}`;
  if (/errata/i.test(site)) return `https://access.redhat.com/errata/${id}`;
  if (/launchpad/i.test(site)) return `https://bugs.launchpad.net/bugs/${id}`;
  if (/gerrit|review\.open/i.test(site) && /open/i.test(site))
    return `https://review.opendev.org/${id}`;
  return site.includes("%id%") ? site.replace("%id%", id) : "";
}
