import { RECHECK_JOB, workOnRecheck } from "@/server/administration/rechecks/recheck-job";
import { followMute, MUTE_JOB } from "@/server/diagnosis/curation/follow-mute";
import { MOVE_SIGHTINGS_JOB, moveMoreSightings } from "@/server/diagnosis/curation/move-sightings";
import { TRACE_JOB, traceSources } from "@/server/diagnosis/curation/trace-sources";
import { REREAD_JOB, rereadTracker } from "@/server/diagnosis/rereading/reread-job";
import { postStatus, STATUS_JOB } from "@/server/exchange/forges/post-status";
import { expireImport, workOnImport } from "@/server/exchange/imports/runs/jobs";
import {
  DIGEST_JOB,
  MAIL_JOB,
  mailDigest,
  mailNotification,
} from "@/server/exchange/notifications/mail-notification";
import { CHOOSE_JOB, chooseEvents } from "@/server/exchange/webhooks/choose-events";
import { CHAT_JOB, deliverChat } from "@/server/exchange/webhooks/deliver-chat";
import { deliverEvent, WEBHOOK_JOB } from "@/server/exchange/webhooks/deliver-event";
import { deliverFailure, FAILURE_JOB } from "@/server/exchange/webhooks/deliver-failure";
import { GATHER_CLUSTERS_JOB, gatherClusters } from "@/server/fleet/clusters/gather-clusters";
import {
  expireDeployments,
  EXPIRY_JOB,
} from "@/server/fleet/deployments/recording/expire-deployments";
import {
  FILL_VERSIONS_JOB,
  fillShippedVersions,
} from "@/server/shipping/advisories/fill-shipped-versions";
import { listeners } from "./listeners";
import type { JobHandlers } from "./platform/jobs/job-handler";

/** Every kind of job, and what runs it. Queued jobs outlive a release, so never rename a kind. */
export const jobHandlers: JobHandlers = {
  ...listeners,
  [MAIL_JOB]: mailNotification,
  [DIGEST_JOB]: mailDigest,
  [CHOOSE_JOB]: chooseEvents,
  [WEBHOOK_JOB]: deliverEvent,
  [CHAT_JOB]: deliverChat,
  [FAILURE_JOB]: deliverFailure,
  [RECHECK_JOB]: workOnRecheck,
  [STATUS_JOB]: postStatus,
  "import.work": workOnImport,
  "import.expire": expireImport,
  [MOVE_SIGHTINGS_JOB]: moveMoreSightings,
  [FILL_VERSIONS_JOB]: fillShippedVersions,
  [GATHER_CLUSTERS_JOB]: gatherClusters,
  [EXPIRY_JOB]: expireDeployments,
  [MUTE_JOB]: followMute,
  [TRACE_JOB]: traceSources,
  [REREAD_JOB]: rereadTracker,
};
