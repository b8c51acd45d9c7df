import { z } from "zod";
import { api, byId, listOf, paging, timestamp } from "./common";

const failedJob = z.object({
  id: z.number(),
  kind: z.string(),
  attempts: z.number(),
  error: z.string(),
  createdAt: timestamp,
  /** Null once Fixline has given up. */
  nextAttemptAt: timestamp.nullable(),
});
export type FailedJob = z.infer<typeof failedJob>;

const tags = ["Jobs"];

export const jobsContract = {
  listFailed: api
    .route({ method: "GET", path: "/jobs/failed", tags, summary: "List the jobs that have failed" })
    .input(z.object(paging))
    .output(listOf(failedJob)),
  retry: api
    .route({
      method: "POST",
      path: "/jobs/{id}/retry",
      tags,
      summary: "Try a failed job again now",
    })
    .input(byId)
    .output(z.object({ id: z.number() })),
  discard: api
    .route({ method: "DELETE", path: "/jobs/{id}", tags, summary: "Give up a failed job for good" })
    .input(byId)
    .output(z.object({ id: z.number() })),
};
