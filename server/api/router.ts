import { keysRouter } from "@/server/accounts/keys-router";
import { profileRouter } from "@/server/accounts/profile-router";
import { accountsRouter } from "@/server/accounts/router";
import { sessionRouter } from "@/server/accounts/session-router";
import { advisoriesRouter } from "@/server/advisories/router";
import { attachmentsRouter } from "@/server/attachments/router";
import { bugsRouter } from "@/server/bugs/router";
import { commentsRouter } from "@/server/comments/router";
import { dashboardRouter } from "@/server/dashboard/router";
import { diagnoseRouter } from "@/server/diagnose/router";
import { exportsRouter } from "@/server/exports/router";
import { historyRouter } from "@/server/history/router";
import { importsRouter } from "@/server/imports/router";
import { installationRouter } from "@/server/installation/router";
import { jobsRouter } from "@/server/jobs/router";
import { notificationsRouter } from "@/server/notifications/router";
import { openapiRouter } from "@/server/openapi/router";
import { peopleRouter } from "@/server/people/router";
import { productsRouter } from "@/server/products/router";
import { purgesRouter } from "@/server/purges/router";
import { qaRouter } from "@/server/qa/router";
import { releasesRouter } from "@/server/releases/router";
import { reportsRouter } from "@/server/reports/router";
import { samplesRouter } from "@/server/samples/router";
import { savedSearchesRouter } from "@/server/saved-searches/router";
import { searchRouter } from "@/server/search/router";
import { sightingsRouter } from "@/server/sightings/router";
import { signaturesRouter } from "@/server/signatures/router";
import { similarRouter } from "@/server/similar/router";
import { webhooksRouter } from "@/server/webhooks/router";

export const router = {
  keys: keysRouter,
  profile: profileRouter,
  accounts: accountsRouter,
  session: sessionRouter,
  advisories: advisoriesRouter,
  attachments: attachmentsRouter,
  bugs: bugsRouter,
  comments: commentsRouter,
  dashboard: dashboardRouter,
  diagnose: diagnoseRouter,
  exports: exportsRouter,
  history: historyRouter,
  imports: importsRouter,
  installation: installationRouter,
  jobs: jobsRouter,
  notifications: notificationsRouter,
  openapi: openapiRouter,
  people: peopleRouter,
  products: productsRouter,
  purges: purgesRouter,
  qa: qaRouter,
  releases: releasesRouter,
  reports: reportsRouter,
  samples: samplesRouter,
  savedSearches: savedSearchesRouter,
  search: searchRouter,
  sightings: sightingsRouter,
  signatures: signaturesRouter,
  similar: similarRouter,
  webhooks: webhooksRouter,
};
