import { z } from "zod";
import { redactions } from "./common";

export const skippedRecord = z.object({ where: z.string(), reason: z.string() });

/** What an import did, or on a dry run would do. The counts are of bugs. */
export const importReport = z.object({
  created: z.number(),
  updated: z.number(),
  unchanged: z.number(),
  bugs: z.array(z.number()).describe("Their numbers here, in the order of the input."),
  advisories: z.array(z.string()),
  skipped: z.array(skippedRecord),
  renumbered: z.array(z.object({ from: z.number(), to: z.number().nullable() })),
  spared: z
    .array(z.object({ id: z.number(), fields: z.array(z.string()) }))
    .describe("Local edits that stand, though the source has changed the same field."),
  guesses: z.array(z.object({ guess: z.string(), count: z.number() })),
  redactions,
});
export type ImportReport = z.infer<typeof importReport>;
