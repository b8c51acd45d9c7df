import { z } from "zod";

/** A number, with the search that lists the bugs behind it. */
export const bugCount = z.object({ count: z.number(), query: z.string() });
export type BugCount = z.infer<typeof bugCount>;
