import type { NewAttachment, SavedAttachment } from "@/contract/attachments";
import { describeSizeLimit, MAX_ATTACHMENT_BYTES } from "@/domain/attachments/limits";
import { tooLarge } from "@/domain/errors";
import { mergeFindings } from "@/domain/redaction/findings";
import type { FoundSignature } from "@/domain/signatures/found-signature";
import { type Context, inTransaction } from "@/server/platform/context";
import { changeBug } from "@/server/tracking/bugs/change/change-bug";
import { findBug } from "@/server/tracking/bugs/find-bug";
import { checkedColumns } from "./checked-columns";
import { type CleanFile, cleanUpload } from "./clean-upload";
import type { FileFacts } from "./file-packer";
import { presentAttachment } from "./read-attachments";
import { recordAttachment } from "./record-attachment";
import { scanFile } from "./scan-file";
import { storeFile } from "./stored-files";

export interface Upload {
  bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
  /** The size that the sender announced, so that a file past the limit is refused unread. */
  size?: number;
}

export async function addAttachment(
  context: Context,
  input: NewAttachment,
  upload: Upload,
): Promise<SavedAttachment> {
  const { db } = context;
  await findBug(context, input.id);
  return cleanUpload(input.name, withinLimit(input.name, upload), (file) =>
    storeFile(db, file, async (fileId, facts) => {
      const signatures = file.unchecked ? await scanFile(db, fileId, file.name) : [];
      return attachFile(context, input, { ...file, ...facts, fileId, signatures });
    }),
  );
}

function attachFile(
  context: Context,
  input: NewAttachment,
  file: CleanFile & FileFacts & { fileId: number; signatures: FoundSignature[] },
): Promise<SavedAttachment> {
  const { actor } = context;
  return inTransaction(context, (inner) =>
    changeBug(inner, input.id, async (change) => {
      const row = await inner.db.attachment.create({
        data: {
          contentType: file.contentType,
          size: file.size,
          bugId: input.id,
          authorId: actor.id,
          createdAt: change.at,
          name: change.clean(file.name) ?? "file",
          description: change.clean(input.description),
          private: input.private,
          ...checkedColumns(file.unchecked),
          file: { connect: { id: file.fileId } },
        },
      });
      await recordAttachment(inner.db, row, file.opening, file.signatures);
      change.recordMembers("attachments", [], [row.name], row.private);
      return {
        ...presentAttachment(actor, { ...row, author: actor }),
        redactions: mergeFindings([...file.findings, ...change.redactions]),
      };
    }),
  );
}

async function* withinLimit(name: string, { bytes, size = 0 }: Upload): AsyncGenerator<Buffer> {
  if (size > MAX_ATTACHMENT_BYTES) throw tooLarge(describeSizeLimit(name));
  let received = 0;
  for await (const piece of bytes) {
    received += piece.length;
    if (received > MAX_ATTACHMENT_BYTES) throw tooLarge(describeSizeLimit(name));
    yield Buffer.from(piece.buffer, piece.byteOffset, piece.length);
  }
}
