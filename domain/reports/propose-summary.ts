import type { ImportedReport } from "@/domain/imports/imported-bug";
import { extractSignatures } from "@/domain/signatures/extract-signatures";
import { splitBlocks } from "@/domain/text/split-blocks";
import { MAX_PROPOSED_LENGTH, summariseError } from "./summarise-error";

const TROUBLE =
  /\b(?:fail\w*|errors?|cannot|not|never|unable|crash\w*|stuck|hangs?|broken|breaks|panics?|times? out|missing|wrong|degraded|slow|leaks?)\b|n't\b/i;

/** A summary for a report that has none: its first complaint, else its leading error, else its first words. */
export function proposeSummary({
  description,
  actual,
  steps,
  additionalInfo,
}: ImportedReport): string {
  const opening = findSentences(description ?? "").slice(0, 2);
  const [outcome] = findSentences(actual ?? "");
  const everything = [description, actual, ...(steps ?? []), additionalInfo]
    .filter(Boolean)
    .join("\n");
  const summary =
    opening.find((sentence) => TROUBLE.test(sentence)) ??
    outcome ??
    (summariseError(extractSignatures(everything)[0]?.template ?? "") || undefined) ??
    opening[0] ??
    (actual ?? everything).trim().split("\n", 1)[0];
  return shorten(summary || "Untitled report");
}

function findSentences(text: string): string[] {
  const prose = splitBlocks(text.slice(0, 4000)).find(({ kind }) => kind === "prose")?.text ?? "";
  return prose
    .split(/(?<=[.!?:])\s+(?=\p{Lu})|\n\s*\n|\n(?=\p{Lu})/u)
    .map((sentence) => sentence.replace(/\s+/g, " ").trim().replace(/[.:]$/, ""))
    .filter((sentence) => sentence.split(" ").length >= 3 && !/\?$|:\/\//.test(sentence));
}

function shorten(text: string): string {
  if (text.length <= MAX_PROPOSED_LENGTH) return text;
  const lastSpace = text.lastIndexOf(" ", MAX_PROPOSED_LENGTH - 1);
  return `${text.slice(0, lastSpace > MAX_PROPOSED_LENGTH / 2 ? lastSpace : MAX_PROPOSED_LENGTH - 1)}…`;
}
