import type { Comment, EarlierText } from "@/contract/comments";
import type { List, Paging } from "@/contract/common";
import { isStaff } from "@/domain/permissions/permissions";
import { findBug } from "@/server/bugs/find-bug";
import { visibleTexts } from "@/server/bugs/visibility";
import { PERSON, presentPerson } from "@/server/people/present-person";
import type { ReadContext } from "@/server/platform/context";
import { pageOf, pageWindow } from "@/server/platform/paging";
import { findComment } from "./find-comment";
import { presentComment } from "./present-comment";
import { findPublication } from "./publication";

export async function listComments(
  context: ReadContext,
  input: Paging & { id: number },
): Promise<List<Comment>> {
  const { db, actor } = context;
  await findBug(context, input.id);
  const where = { bugId: input.id, ...visibleTexts(actor) };
  const rows = await db.comment.findMany({
    where,
    include: { author: PERSON },
    orderBy: { number: "asc" },
    ...pageWindow(input),
  });
  return pageOf(
    rows.map((row) => presentComment(actor, row)),
    await db.comment.count({ where }),
    input,
  );
}

export async function listEarlierTexts(
  context: ReadContext,
  commentId: number,
): Promise<EarlierText[]> {
  const { db, actor } = context;
  const comment = await findComment(context, commentId);
  const seesPrivate = isStaff(actor) || actor?.id === comment.authorId;
  const since = seesPrivate ? undefined : await findPublication(db, comment);
  const edits = await db.commentEdit.findMany({
    where: { commentId, at: { gt: since } },
    include: { by: PERSON },
    orderBy: { id: "asc" },
  });
  return edits.map(({ text, by, at }) => ({
    text,
    replacedBy: presentPerson(actor, by),
    replacedAt: at.toISOString(),
  }));
}
