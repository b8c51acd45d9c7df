import { z } from "zod";
import { readFailure } from "@/components/api/errors";
import type { Conflict } from "@/domain/bugs/find-conflicts";

const value = z.string().nullable();
const conflictData = z.object({
  revision: z.number(),
  conflicts: z.array(z.object({ field: z.string(), theirs: value, yours: value, by: z.string() })),
});

export function readConflict(
  error: unknown,
): { revision: number; conflicts: Conflict[] } | undefined {
  return conflictData.safeParse(readFailure(error).data).data;
}
