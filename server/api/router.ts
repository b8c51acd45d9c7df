import { keysRouter } from "@/server/accounts/keys-router";
import { profileRouter } from "@/server/accounts/profile-router";
import { accountsRouter } from "@/server/accounts/router";
import { sessionRouter } from "@/server/accounts/session-router";
import { installationRouter } from "@/server/installation/router";
import { jobsRouter } from "@/server/jobs/router";
import { savedSearchesRouter } from "@/server/saved-searches/router";
import { searchRouter } from "@/server/search/router";
import { similarRouter } from "@/server/similar/router";

export const router = {
  keys: keysRouter,
  profile: profileRouter,
  accounts: accountsRouter,
  session: sessionRouter,
  installation: installationRouter,
  jobs: jobsRouter,
  savedSearches: savedSearchesRouter,
  search: searchRouter,
  similar: similarRouter,
};
