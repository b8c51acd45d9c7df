import type { JobHandlers } from "./platform/jobs/job-handler";

/** Every kind of job, and what runs it. Queued jobs outlive a release, so never rename a kind. */
export const jobHandlers: JobHandlers = {};
