import { z } from "zod";
import { api, id, listOf, paging, timestamp } from "./common";
import { nothing } from "./session";

const switches = z.strictObject({
  publicReading: z.boolean().describe("Anyone may read what is not confidential."),
  joinBySingleSignOn: z.boolean().describe("Anyone whom the provider signs in becomes a reporter."),
});
export type AccessSwitches = z.infer<typeof switches>;

const access = z.object({
  ...switches.shape,
  singleSignOn: z.object({ name: z.string(), issuer: z.string() }).nullable(),
});
export type Access = z.infer<typeof access>;

const failedJob = z.object({
  id: z.number(),
  kind: z.string(),
  error: z.string(),
  attempts: z.number(),
  createdAt: timestamp,
  nextTryAt: timestamp.nullable().describe("Null once Fixline has given up."),
});
export type FailedJob = z.infer<typeof failedJob>;

const tags = ["Installation"];

export const installationContract = {
  access: api
    .route({ method: "GET", path: "/installation/access", tags, summary: "Say who may get in" })
    .output(access),
  editAccess: api
    .route({
      method: "PATCH",
      path: "/installation/access",
      tags,
      summary: "Change who may get in",
    })
    .input(switches.partial())
    .output(access),
  failedJobs: api
    .route({
      method: "GET",
      path: "/failed-jobs",
      tags,
      summary: "List the jobs whose last try failed",
    })
    .input(z.object(paging))
    .output(listOf(failedJob)),
  retryJobs: api
    .route({
      method: "POST",
      path: "/failed-jobs/retry",
      tags,
      summary: "Try one failed job again now, or all of them",
    })
    .input(z.strictObject({ id: id.optional() }))
    .output(z.object({ count: z.number() })),
  discardJob: api
    .route({
      method: "DELETE",
      path: "/failed-jobs/{id}",
      tags,
      summary: "Give a failed job up for good",
    })
    .input(z.object({ id }))
    .output(nothing),
};
