import { jobsRouter } from "@/server/jobs/router";

export const router = {
  jobs: jobsRouter,
};
