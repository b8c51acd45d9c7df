import { expireImport, workOnImport } from "./imports/runs/jobs";
import type { JobHandlers } from "./platform/jobs/job-handler";
import { RECOMPUTE_JOB, recomputeSignatures } from "./signatures/recompute-signatures";

/** Every kind of job, and what runs it. Queued jobs outlive a release, so never rename a kind. */
export const jobHandlers: JobHandlers = {
  "import.work": workOnImport,
  "import.expire": expireImport,
  [RECOMPUTE_JOB]: recomputeSignatures,
};
