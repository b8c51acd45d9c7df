import { isFixlineError } from "@/domain/errors";
import type { FoundSignature } from "@/domain/signatures/found-signature";
import { fromPublished } from "@/domain/signatures/published-example";
import type { Reader } from "@/server/platform/database/database";
import { scanInWorker } from "@/server/scanning/scan-in-worker";
import { readFile } from "./stored-files";

/** The signatures of a stored log or archive. One past the scanner's limits is still worth keeping. */
export async function scanFile(
  db: Reader,
  fileId: number,
  name: string,
): Promise<FoundSignature[]> {
  try {
    return (await scanInWorker(name, readFile(db, fileId))).signatures.map(fromPublished);
  } catch (error) {
    if (isFixlineError(error) && error.kind === "too-large") return [];
    throw error;
  }
}
