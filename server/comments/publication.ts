import type { BugChange } from "@/server/bugs/change/bug-change";
import type { Reader } from "@/server/platform/database/database";

const FIELD = "publishedComment";

/** Notes when a private comment became public, since its earlier texts stay private. */
export function recordPublication(change: BugChange, comment: { number: number }): void {
  change.recordMembers(FIELD, [], [comment.number], true);
}

/** When the comment last became public; undefined if it always was. */
export async function findPublication(
  db: Reader,
  { bugId, number }: { bugId: number; number: number },
): Promise<Date | undefined> {
  const row = await db.history.findFirst({
    where: { bugId, field: FIELD, to: String(number) },
    orderBy: { id: "desc" },
  });
  return row?.at;
}
