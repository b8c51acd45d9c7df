import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Installation } from "@/test/fixline-process";
import { PEOPLE } from "../corpus/corpus";
import { writeBugzillaExport } from "../corpus/write-bugzilla-export";
import { itemAt } from "../random";
import { timeFixline } from "../time-command";
import type { Cost } from "../usage";

/** A developer of the corpus, so that the dashboard has bugs of their own to show. */
export const FIXLINE_USER = { email: itemAt(PEOPLE, 9).email, password: "only-for-the-benchmark" };

/** Fills an empty installation through `fixline import`, which indexes as it goes. */
export async function loadFixline(installation: Installation, size: number): Promise<Cost> {
  const file = join(installation.dataFolder, "corpus.jsonl");
  mkdirSync(installation.dataFolder, { recursive: true });
  writeBugzillaExport(file, size);
  const { email, password } = FIXLINE_USER;
  const addUser = ["user", "add", email, "--role", "developer", "--password-stdin"];
  await timeFixline(installation, addUser, password);
  const importCorpus = ["import", file, "--source", "https://bugzilla.example.com"];
  const figures = await timeFixline(installation, importCorpus);
  rmSync(file);
  return figures;
}
