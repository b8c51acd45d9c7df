import type { Command } from "commander";
import { createKey } from "@/server/accounts/create-key";
import { withDatabase } from "../with-database";

export function registerKey(program: Command): void {
  program
    .command("key")
    .description("manage API keys")
    .command("create")
    .description("print a new API key for an account")
    .argument("<email>", "the account's mail address")
    .option("--name <name>", "what Settings calls the key", "Command line")
    .action(async (email: string, { name }: { name: string }) => {
      const { key } = await withDatabase((db) => createKey(db, { email, name }));
      console.log(key);
    });
}
