import { installationContract } from "@/contract/installation";
import { implementRoutes, signedIn } from "@/server/api/implement";
import { editAccess, getAccess } from "./access";
import { discardJob, listFailedJobs, retryJobs } from "./failed-jobs";

const routes = implementRoutes(installationContract).use(signedIn);

export const installationRouter = {
  access: routes.access.handler(({ context }) => getAccess(context)),
  editAccess: routes.editAccess.handler(({ context, input }) => editAccess(context, input)),
  failedJobs: routes.failedJobs.handler(({ context, input }) => listFailedJobs(context, input)),
  retryJobs: routes.retryJobs.handler(({ context, input }) => retryJobs(context, input.id)),
  discardJob: routes.discardJob.handler(({ context, input }) => discardJob(context, input.id)),
};
