import { createReadStream, readdirSync } from "node:fs";
import { join } from "node:path";
import { finished } from "node:stream/promises";

/** Reads every file of a folder into the system's cache, as a server in daily use would have them. */
export async function warmFiles(folder: string): Promise<void> {
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = createReadStream(join(entry.parentPath, entry.name), { highWaterMark: 1 << 22 });
    // A running tracker may have removed it meanwhile.
    await finished(file.resume()).catch(() => undefined);
  }
}
