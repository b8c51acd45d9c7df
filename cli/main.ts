import { Command } from "commander";
import { registerServe } from "./commands/serve";
import { registerUser } from "./commands/user";
import { registerKey } from "./commands/key";
import { registerImport } from "./commands/import";
import { registerExport } from "./commands/export";
import { registerSignatures } from "./commands/signatures";
import { registerDiagnose } from "./commands/diagnose";
import { registerBackup } from "./commands/backup";
import { registerRestore } from "./commands/restore";

const program = new Command("fixline").description(
  "Tracks cluster deployment incidents, from a log line to the release that fixes it.",
);

registerServe(program);
registerUser(program);
registerKey(program);
registerImport(program);
registerExport(program);
registerSignatures(program);
registerDiagnose(program);
registerBackup(program);
registerRestore(program);

try {
  await program.parseAsync();
} catch (error) {
  console.error(`fixline: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}
