import { forbidden } from "@/domain/errors";
import { canEditComment } from "@/domain/permissions/permissions";
import { type Context, inTransaction } from "@/server/platform/context";
import { changeBug } from "@/server/tracking/bugs/change/change-bug";
import { recordAttachment } from "./record-attachment";
import { findAttachment } from "./read-attachments";

export function removeAttachment(context: Context, id: number): Promise<{ id: number }> {
  return inTransaction(context, async (inner) => {
    const attachment = await findAttachment(inner, id);
    if (!canEditComment(inner.actor, attachment))
      throw forbidden("Only its author or an admin may remove an attachment.");
    await changeBug(inner, attachment.bugId, async (change) => {
      await inner.db.attachment.deleteMany({ where: { id } });
      await recordAttachment(inner.db, attachment, "", []);
      change.recordMembers("attachments", [attachment.name], [], attachment.private);
    });
    return { id };
  });
}
