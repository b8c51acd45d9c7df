import type { BugText } from "@/domain/bugs/bug-text";
import type { FoundSignature } from "@/domain/signatures/found-signature";
import type { Prisma, Transaction } from "@/server/platform/database/database";
import { indexTexts } from "@/server/tracking/search/index-texts";
import { storeSignatures } from "@/server/tracking/signatures/record-signatures";

/** Replaces what the index and the signatures know of an attachment. */
export async function recordAttachment(
  tx: Transaction,
  attachment: Prisma.AttachmentModel,
  text: string,
  signatures: FoundSignature[],
): Promise<void> {
  const { id, bugId, authorId } = attachment;
  const place: Omit<BugText, "text"> = {
    bugId,
    kind: "attachment",
    sourceId: id,
    privateTo: attachment.private ? authorId : null,
  };
  await indexTexts(tx, [{ ...place, text }]);
  await storeSignatures(tx, [{ ...place, signatures }]);
}
