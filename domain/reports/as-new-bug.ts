import type { ImportedBug } from "@/domain/imports/imported-bug";
import type { Actor } from "@/domain/permissions/actor";
import { isStaff } from "@/domain/permissions/permissions";

/**
 * A pasted report as a new bug of the person who pasted it. Anyone can write such a text, so it
 * may not speak for an account, sign anything off, or take the place of a bug imported later.
 */
export function asNewBug(report: ImportedBug, actor: Actor, now: string): ImportedBug {
  const { source, reporter, comments, relations, advisories, extra } = report;
  const mayTouchOthers = isStaff(actor);
  return {
    ...report,
    source: { ...source, id: undefined },
    number: undefined,
    status: "NEW",
    resolution: null,
    createdAt: now,
    updatedAt: now,
    closedAt: undefined,
    reporter: { name: actor.name, email: actor.email },
    assignee: undefined,
    qaContact: undefined,
    verifications: [],
    comments: comments?.map(({ author, ...comment }) => ({
      ...comment,
      author: author && { name: author.name },
    })),
    relations: relations?.filter(({ kind, inverse }) =>
      inverse ? mayTouchOthers : kind !== "duplicateOf",
    ),
    advisories: mayTouchOthers ? advisories : [],
    extra: {
      ...extra,
      ...(source.id && { "Pasted from": `${source.kind} ${source.id}` }),
      ...(reporter && { "First reported by": reporter.name }),
    },
  };
}
