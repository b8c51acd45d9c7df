import { expect, test } from "vitest";
import { JOB_LABELS } from "@/domain/job-labels";
import { jobHandlers } from "./job-handlers";

test("every kind of job has words for the page of failed jobs", () => {
  expect(Object.keys(JOB_LABELS).sort()).toEqual(Object.keys(jobHandlers).sort());
});
