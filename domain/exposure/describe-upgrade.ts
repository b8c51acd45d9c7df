import type { UpgradeEffect } from "./judge-upgrade";

export const EFFECT_TITLES: Record<UpgradeEffect, string> = {
  lost: "Fixes lost",
  risks: "Risks taken",
  gained: "Fixes gained",
  uncertain: "Cannot tell",
};

export function describeEffect(
  effect: UpgradeEffect,
  { from, to }: Record<"from" | "to", string>,
): string {
  return {
    lost: `${from} holds these fixes, and ${to} does not.`,
    risks: `${to} has these bugs, which came in after ${from}.`,
    gained: `${from} has these bugs, and ${to} holds their fixes.`,
    uncertain: "These are fixed, in builds that have no known order against one of the two.",
  }[effect];
}

/** Where a bug came in, and whether that is only assumed. */
export function describeOrigin({
  version,
  assumed,
}: {
  version: string;
  assumed: boolean;
}): string {
  return assumed ? `First seen in ${version}, and may be older.` : `Introduced in ${version}.`;
}
