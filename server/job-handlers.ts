import { BUG_CHANGED } from "./bugs/change/bug-event";
import { expireImport, workOnImport } from "./imports/runs/jobs";
import { announceChange } from "./notifications/announce-change";
import { MAIL_JOB, mailNotification } from "./notifications/mail-notification";
import type { JobHandlers } from "./platform/jobs/job-handler";
import { RECOMPUTE_JOB, recomputeSignatures } from "./signatures/recompute-signatures";
import { deliverEvent, WEBHOOK_JOB } from "./webhooks/deliver-event";

/** Every kind of job, and what runs it. Queued jobs outlive a release, so never rename a kind. */
export const jobHandlers: JobHandlers = {
  [BUG_CHANGED]: announceChange,
  [MAIL_JOB]: mailNotification,
  [WEBHOOK_JOB]: deliverEvent,
  "import.work": workOnImport,
  "import.expire": expireImport,
  [RECOMPUTE_JOB]: recomputeSignatures,
};
