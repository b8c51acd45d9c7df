import { FIXLINE } from "@/domain/permissions/actor";
import type { ReadContext } from "@/server/platform/context";
import type { Reader } from "@/server/platform/database/database";

/** A webhook reads bugs as the public does, unless an admin has trusted it with everything. */
export function readerOf(db: Reader, webhook: { includeConfidential: boolean }): ReadContext {
  return { db, actor: webhook.includeConfidential ? FIXLINE : null };
}
