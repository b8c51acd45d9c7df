import { z } from "zod";
import { api, shortText, timestamp } from "./common";
import { bugRow } from "./search";

export const QUEUE_SCOPES = ["mine", "all"] as const;

const queueFilter = z.object({
  scope: z
    .enum(QUEUE_SCOPES)
    .default("mine")
    .describe("Mine: I am the QA contact, or nobody is. For a reporter, their own bugs."),
  build: shortText.optional().describe('A fixed-in build, or "none".'),
});
export type QueueFilter = z.infer<typeof queueFilter>;

const queue = z.object({
  items: z.array(bugRow.extend({ waitingSince: timestamp })),
  total: z.number(),
  elsewhere: z.number().describe("How many more are ready, for other people or on other builds."),
  builds: z.array(z.object({ build: z.string().nullable(), count: z.number() })),
});
export type Queue = z.infer<typeof queue>;

export const qaContract = {
  queue: api
    .route({
      method: "GET",
      path: "/qa-queue",
      tags: ["Bugs"],
      summary: "List the first 100 bugs that are ready for QA, the most severe and oldest first",
    })
    .input(queueFilter)
    .output(queue),
};
