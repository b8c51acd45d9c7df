import type { Database, Prisma } from "@/server/platform/database/database";
import { lockBug } from "@/server/platform/database/dialect/locks";
import { peek } from "@/server/platform/peek";
import { SNIFFED_LENGTH } from "@/server/scanning/sniff-content";
import { checkedColumns } from "./checked-columns";
import { identifyFile, kindOf } from "./identify-file";
import { recordAttachment } from "./record-attachment";
import { rewriteFile, type RewrittenFile } from "./rewriting/rewrite-file";
import type { RewriteReport } from "./rewriting/rewrite-notes";
import { scanFile } from "./scan-file";
import { readFile, storeFile } from "./stored-files";

export interface StoredRewrite extends RewriteReport {
  attachment: Prisma.AttachmentModel;
  /** False for a file that is neither text nor an archive. */
  wasOpened: boolean;
}

export interface RewriteOptions {
  /** Replaces this alone, in place of what the rules find. */
  secret?: string;
  dryRun?: boolean;
}

/** Takes secrets out of an attachment that is already stored. Null if there is no such attachment. */
export async function rewriteStored(
  db: Database,
  id: number,
  options: RewriteOptions,
): Promise<StoredRewrite | null> {
  const found = await db.attachment.findUnique({ where: { id }, include: { file: true } });
  if (!found?.file) return null;
  const { file, ...attachment } = found;
  const isText = kindOf(attachment) === "text";
  const { head, all } = await peek(readFile(db, file.id), SNIFFED_LENGTH);
  const { content } = await identifyFile(Buffer.concat(head).subarray(0, SNIFFED_LENGTH));
  if (!isText && content.kind === "unreadable") {
    const files = [{ file: attachment.name, reason: content.reason }];
    return { attachment, wasOpened: false, findings: [], unchecked: { count: 1, files } };
  }

  const form = isText ? "stored text" : "archive";
  const request = { name: attachment.name, form, secret: options.secret } as const;
  const report = await rewriteFile(all, request, async (rewritten) => {
    const isSettled =
      rewritten.findings.length > 0 && !options.dryRun
        ? await replaceFile(db, attachment, file.id, rewritten, !options.secret)
        : (await db.storedFile.count({ where: { id: file.id } })) > 0;
    return isSettled ? rewritten : null;
  });
  // Someone replaced or removed the file while it was being read.
  if (!report) return rewriteStored(db, id, options);
  const { findings, example, unchecked } = report;
  return { attachment, wasOpened: true, findings, example, unchecked };
}

/** Stores the new file beside the old, and then swaps it in. False if the old one is gone. */
function replaceFile(
  db: Database,
  stored: Prisma.AttachmentModel,
  oldId: number,
  { name, content, unchecked }: RewrittenFile,
  isByRules: boolean,
): Promise<boolean> {
  const isText = kindOf(stored) === "text";
  return storeFile(db, { content, isText }, async (newId, { size, opening }) => {
    const signatures = await scanFile(db, newId, name);
    return db.write(async (tx) => {
      await lockBug(tx, stored.bugId);
      const { count } = await tx.storedFile.deleteMany({ where: { id: oldId } });
      if (count === 0) {
        await tx.storedFile.delete({ where: { id: newId } });
        return false;
      }
      const attachment = await tx.attachment.update({
        where: { id: stored.id },
        data: {
          size,
          name: name === stored.name ? undefined : name,
          file: { connect: { id: newId } },
          ...(isByRules && checkedColumns(unchecked)),
        },
      });
      await recordAttachment(tx, attachment, opening, signatures);
      return true;
    });
  });
}
