import type { Prisma } from "@/server/platform/database/database";
import { removeLinksIn, type BugInTransaction } from "@/server/tracking/bugs/change/text-links";
import { sharePrivacyWithFiles } from "./comment-files";

/** Hides what a comment gave away while it was public: the links in any of its wordings, and its files. */
export async function withdrawComment(
  change: BugInTransaction,
  comment: Prisma.CommentModel,
): Promise<void> {
  const earlier = await change.db.commentEdit.findMany({ where: { commentId: comment.id } });
  await removeLinksIn(
    change,
    [...earlier, comment].map(({ text }) => text),
  );
  await sharePrivacyWithFiles(change.db, { ...comment, private: true });
}
