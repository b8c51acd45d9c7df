import type { Command } from "commander";

export function registerUser(program: Command): void {
  program.command("user");
}
