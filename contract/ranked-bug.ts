import { z } from "zod";
import { RESOLUTIONS, SIGNATURE_ROLES, STATUSES } from "@/domain/bugs/vocabulary";
import { CONFIDENCES } from "@/domain/recognition/confidence";
import { VERDICTS } from "@/domain/verdicts/decide-verdict";
import { logError } from "./log-error";

const text = z.string().nullable();

export const bugLine = z.object({
  id: z.number(),
  summary: z.string(),
  status: z.enum(STATUSES),
  resolution: z.enum(RESOLUTIONS).nullable(),
});

/** What a family of bugs means for the version that the log came from. */
export const judgedFamily = z.object({
  bug: bugLine.describe("The member of the family that the verdict speaks of."),
  verdict: z.enum(VERDICTS),
  sentence: z.string(),
  fixedIn: text,
  advisory: text,
  advisoryUrl: text,
  shipped: z.boolean(),
  workaround: text,
  family: z.array(bugLine.extend({ stream: text, fixedIn: text, shippedIn: text })),
});
export type JudgedFamily = z.infer<typeof judgedFamily>;

const signatureOfBug = {
  id: z.number(),
  role: z.enum(SIGNATURE_ROLES),
  common: z.boolean().describe("Many unrelated bugs show this error."),
};

export const match = judgedFamily.extend({
  conclusive: z.boolean().describe("The log shows the bug's own cause, and the rest agrees."),
  signatures: z.array(logError.extend(signatureOfBug)),
});
export type Match = z.infer<typeof match>;

const agreeingError = logError.extend({
  agreeingLines: z.array(z.number()).describe("The lines of `sample` that the bug has, from 0."),
  theirs: z
    .object({
      ...signatureOfBug,
      template: z.string(),
      same: z.boolean().describe("It is the same signature, and not only a like one."),
      tied: z.boolean().describe("A person made it the bug's cause."),
    })
    .nullable()
    .describe("The bug's signature that is most like it."),
});
export type AgreeingError = z.infer<typeof agreeingError>;

export const rankedBug = judgedFamily.extend({
  confidence: z.enum(CONFIDENCES),
  reasons: z.array(z.string()),
  errors: z.array(agreeingError).describe("The log's errors that speak for it, the best first."),
});
export type RankedBug = z.infer<typeof rankedBug>;

export const nearMiss = z.object({
  bug: bugLine,
  yours: z.string().describe("The template of the log's error."),
  theirs: z.string().describe("The template of the bug's signature."),
  likeness: z.number().describe("From 0 to 1."),
});
export type NearMiss = z.infer<typeof nearMiss>;
