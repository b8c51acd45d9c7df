import { MAX_URL_LENGTH } from "@/contract/common";
import { reportAsText } from "@/domain/bugs/fields";
import { findLinks } from "@/domain/links/find-links";
import { insertRows } from "@/server/platform/database/dialect/insert-rows";
import type { Transaction } from "@/server/platform/database/database";

const LINKS_PER_TEXT = 50;

/** What a `BugChange` and an import both have. */
export interface BugInTransaction {
  db: Transaction;
  bug: { id: number };
}

/** Lists the links that a public text has gained. Ones that it had before may have been removed on purpose. */
export async function addLinksIn(
  { db, bug }: BugInTransaction,
  text: string,
  earlierText = "",
): Promise<void> {
  const known = new Set(findLinks(earlierText).map(({ url }) => url));
  const gained = findLinks(text).filter(
    ({ url }) => !known.has(url) && url.length <= MAX_URL_LENGTH,
  );
  await insertRows(
    db,
    "Link",
    gained.slice(0, LINKS_PER_TEXT).map(({ url }) => ({ bugId: bug.id, url })),
  );
}

/** For texts that have just become private. A link stays if a public text has it too. */
export async function removeLinksIn({ db, bug }: BugInTransaction, texts: string[]): Promise<void> {
  const listUrls = (some: string[]): string[] =>
    some.flatMap((text) => findLinks(text).map(({ url }) => url));
  const hidden = listUrls(texts);
  if (hidden.length === 0) return;
  const bugId = bug.id;
  const report = await db.report.findUnique({ where: { bugId } });
  const comments = await db.comment.findMany({
    where: { bugId, private: false },
    select: { text: true },
  });
  const reportText = reportAsText({ ...report, steps: (report?.steps ?? []) as string[] });
  const shown = new Set(listUrls([reportText, ...comments.map(({ text }) => text)]));
  await db.link.deleteMany({
    where: { bugId, url: { in: hidden.filter((url) => !shown.has(url)) } },
  });
}
