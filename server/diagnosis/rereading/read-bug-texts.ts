import { setImmediate as yieldTurn } from "node:timers/promises";
import type { BugText } from "@/domain/bugs/bug-text";
import { isFixlineError } from "@/domain/errors";
import type { Reader } from "@/server/platform/database/database";
import { longTexts } from "@/server/scanning/long-texts";
import { scanFile } from "@/server/tracking/attachments/scan-file";
import { loadReports } from "@/server/tracking/search/load-texts";
import type { PreparedText } from "@/server/tracking/signatures/record-signatures";

/** A report or a comment with its text, or an attachment with its name and its file. */
export interface StoredText extends BugText {
  fileId?: number;
}

export interface ReadText {
  stored: StoredText;
  signatures: PreparedText["signatures"];
}

/** Each bug's in the order in which they were written, which decides among equal causes. */
export async function loadStoredTexts(db: Reader, bugIds: number[]): Promise<StoredText[]> {
  const query = { where: { bugId: { in: bugIds } }, orderBy: { id: "asc" } } as const;
  const reports = await loadReports(db, bugIds);
  const comments = await db.comment.findMany(query);
  const files = await db.attachment.findMany({
    ...query,
    include: { file: { select: { id: true } } },
  });
  const added = [
    ...comments.map((row) => ({ row, kind: "comment" as const, text: row.text })),
    ...files.flatMap((row) =>
      row.file ? { row, kind: "attachment" as const, text: row.name, fileId: row.file.id } : [],
    ),
  ].sort((one, other) => one.row.createdAt.getTime() - other.row.createdAt.getTime());
  return [
    ...reports.map(({ bugId, kind, text }) => ({
      bugId,
      kind,
      text,
      sourceId: 0,
      privateTo: null,
    })),
    ...added.map(({ row, ...text }) => ({
      ...text,
      bugId: row.bugId,
      sourceId: row.id,
      privateTo: row.private ? row.authorId : null,
    })),
  ];
}

/** A file that can no longer be scanned is left out, and so keeps what it gave before. */
export async function readStoredTexts(db: Reader, texts: StoredText[]): Promise<ReadText[]> {
  const read: ReadText[] = [];
  for (const stored of texts) {
    await yieldTurn();
    const signatures =
      stored.fileId === undefined
        ? (await longTexts.run("findSignatures", [stored.text]))[0]
        : await scanFile(db, stored.fileId, stored.text).catch(passOverRefusal);
    if (signatures) read.push({ stored, signatures });
  }
  return read;
}

function passOverRefusal(error: unknown): undefined {
  if (!isFixlineError(error)) throw error;
}

/**
 * With the audience that each text has by now. One that has been changed or deleted since it was
 * read is left out: whoever did that has recorded it.
 */
export function keepUnchanged(read: ReadText[], now: StoredText[]): PreparedText[] {
  const keyOf = ({ bugId, kind, sourceId }: StoredText): string => `${bugId} ${kind} ${sourceId}`;
  const current = new Map(now.map((text) => [keyOf(text), text]));
  return read.flatMap(({ stored, signatures }) => {
    const text = current.get(keyOf(stored));
    const isUnchanged = text?.text === stored.text && text.fileId === stored.fileId;
    return isUnchanged ? { ...text, signatures } : [];
  });
}
