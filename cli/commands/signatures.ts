import type { Command } from "commander";

export function registerSignatures(program: Command): void {
  program.command("signatures");
}
