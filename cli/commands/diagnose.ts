import type { Command } from "commander";

export function registerDiagnose(program: Command): void {
  program.command("diagnose");
}
