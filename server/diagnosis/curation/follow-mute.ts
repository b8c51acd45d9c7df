import { setImmediate as yieldToOthers } from "node:timers/promises";
import { z } from "zod";
import { isNoise } from "@/domain/signatures/noise";
import type { Database } from "@/server/platform/database/database";
import { inBatches } from "@/server/platform/in-batches";
import { settleCauses } from "@/server/tracking/signatures/settle-causes";

export const MUTE_JOB = "follow-mute";
const BUGS_AT_ONCE = 100;

/** A muted error is noise in each bug where nobody has chosen its role, until it is unmuted. */
export async function followMute(db: Database, payload: unknown): Promise<void> {
  const { signatureId } = z.object({ signatureId: z.number() }).parse(payload);
  const open = { signatureId, curated: false };
  const ties = await db.bugSignature.findMany({ where: open, select: { bugId: true } });
  for (const batch of inBatches(ties, BUGS_AT_ONCE)) {
    const bugIds = batch.map(({ bugId }) => bugId);
    await db.write(async (tx) => {
      const signature = await tx.signature.findUnique({ where: { id: signatureId } });
      if (!signature) return;
      const where = { ...open, bugId: { in: bugIds } };
      await (signature.muted || isNoise(signature.template)
        ? tx.bugSignature.updateMany({ where, data: { role: "noise" } })
        : tx.bugSignature.updateMany({
            where: { ...where, role: "noise" },
            data: { role: "symptom" },
          }));
      await settleCauses(tx, bugIds);
    });
    await yieldToOthers();
  }
}
