import type { Family } from "@/contract/releases";
import { notFound } from "@/domain/errors";
import { findBackportsAhead } from "@/domain/releases/backports-ahead";
import { loadFamily } from "@/server/diagnose/load-families";
import type { ReadContext } from "@/server/platform/context";

export async function getFamily(context: ReadContext, bugId: number): Promise<Family> {
  const members = await loadFamily(context, bugId);
  if (members.length === 0) throw notFound(`Bug ${bugId}`);
  return { members, warnings: findBackportsAhead(members) };
}
