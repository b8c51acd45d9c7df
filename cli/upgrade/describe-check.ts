import type { UpgradeBug, UpgradeCheck } from "@/contract/upgrades";
import { describeOrigin, EFFECT_TITLES } from "@/domain/exposure/describe-upgrade";
import { UPGRADE_EFFECTS, type UpgradeEffect } from "@/domain/exposure/judge-upgrade";
import { describeWorkaround, joinLines } from "../terminal-text";

/** An upgrade check, for a terminal or a CI log. */
export function describeCheck(check: UpgradeCheck): string {
  const shown = UPGRADE_EFFECTS.filter(
    (effect) => effect !== "uncertain" || check.uncertain.length > 0,
  );
  const lines = [
    `${check.product} ${check.from} to ${check.to}`,
    ...shown.flatMap((effect) => [
      "",
      `${EFFECT_TITLES[effect]}: ${check[effect].length || "none"}`,
      ...check[effect].flatMap((bug) => describeBug(bug, effect)),
    ]),
  ];
  return joinLines(lines);
}

function describeBug(bug: UpgradeBug, effect: UpgradeEffect): string[] {
  // A CI log is often public.
  if (bug.confidential) return [`  Bug ${bug.id}: (confidential)`];
  const headline = `  Bug ${bug.id}: ${bug.summary}`;
  if (effect === "gained" || effect === "uncertain") return [headline];
  const notes = [
    ...(effect === "risks" && bug.origin ? [describeOrigin(bug.origin)] : []),
    ...(bug.fixedIn ? [`Fixed in ${bug.fixedIn}.`] : []),
    ...describeWorkaround(bug.workaround, ""),
  ];
  return [headline, ...notes.map((note) => `    ${note}`)];
}
