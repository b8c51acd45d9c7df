import { setImmediate as yieldToOthers } from "node:timers/promises";
import type { Upgrade } from "@/contract/upgrades";
import { type Fault, mayOccurOn } from "@/domain/exposure/fault";
import { judgeUpgrade, type UpgradeFinding } from "@/domain/exposure/judge-upgrade";
import { listMarksOfReach, prepareReach } from "@/domain/exposure/upgrade-reach";
import type { BuildRecord } from "@/domain/releases/place-family";
import type { Lineage } from "@/domain/versions/lineage";
import { streamOfBug } from "@/domain/versions/streams";
import { loadFaults } from "@/server/fleet/exposure/load-faults";
import type { ReadContext } from "@/server/platform/context";
import { inBatches } from "@/server/platform/in-batches";
import { loadFirstBuilds } from "@/server/shipping/lineage/load-first-builds";
import { type Cohort, splitIds, surveyBugs } from "./survey-bugs";

const JUDGED_IN_A_TURN = 300;

/** Thousands of like bugs share one. */
export type Effect = Omit<UpgradeFinding, "bugId">;

/** By the bug that stands for each family, what the upgrade changes about it. */
export async function findEffects(
  context: ReadContext,
  product: { id: number; name: string },
  upgrade: Upgrade,
  lineage: Lineage,
): Promise<Map<number, Effect>> {
  const judge = (fault: Fault, firstBuilds: BuildRecord["firstBuilds"]): UpgradeFinding | null =>
    mayOccurOn(fault, upgrade.platform)
      ? judgeUpgrade(fault, upgrade, { product: product.name, lineage, firstBuilds })
      : null;
  const { alike, entangled } = await findCandidates(context, product.id, upgrade, lineage);
  const findings = new Map<number, Effect>();

  for (const batch of inBatches(alike, JUDGED_IN_A_TURN)) {
    for (const group of batch) {
      const finding = judge(describeAlike(group, product.name), new Map());
      if (finding) for (const bugId of group.ids) findings.set(bugId, finding);
    }
    await yieldToOthers();
  }
  for (const ids of inBatches(entangled, JUDGED_IN_A_TURN)) {
    const faults = new Set((await loadFaults(context, ids)).values());
    const firstBuilds = await loadFirstBuilds(
      context.db,
      [...faults].flatMap(({ family }) => family),
    );
    for (const fault of faults) {
      const isOwn = fault.family.some((member) => member.product === product.name);
      const finding = isOwn && judge(fault, firstBuilds);
      if (finding) findings.set(finding.bugId, finding);
    }
    await yieldToOthers();
  }
  return findings;
}

/** Bugs that are each a family of one, and differ in nothing that counts. One answer serves all. */
interface Alike {
  cohort: Cohort;
  seenOn: string | undefined;
  ids: number[];
}

/** The bugs that name a version within the upgrade's reach, or were seen on one. */
async function findCandidates(
  context: ReadContext,
  productId: number,
  upgrade: Upgrade,
  lineage: Lineage,
): Promise<{ alike: Alike[]; entangled: number[] }> {
  const survey = await surveyBugs(context, productId, listMarksOfReach(upgrade, lineage));
  const isInReach = prepareReach(upgrade, lineage);
  const candidates = { alike: [] as Alike[], entangled: [] as number[] };
  for (const cohort of survey.cohorts) {
    const { version, targetRelease, fixedIn, shippedIn, introducedIn } = cohort;
    const isNamed = [version, targetRelease, fixedIn, shippedIn, introducedIn].some(isInReach);
    const bySeen = new Map<string | undefined, Alike>();
    for (const id of splitIds(cohort.ids)) {
      const seenOn = survey.seen.get(id);
      if (!isNamed && !seenOn?.split("\n").some(isInReach)) continue;
      if (survey.entangled.has(id)) candidates.entangled.push(id);
      else if (bySeen.has(seenOn)) bySeen.get(seenOn)?.ids.push(id);
      else bySeen.set(seenOn, { cohort, seenOn, ids: [id] });
    }
    for (const group of bySeen.values()) candidates.alike.push(group);
  }
  return candidates;
}

function describeAlike({ cohort, seenOn }: Alike, product: string): Fault {
  const { version, introducedIn, platform } = cohort;
  const stream = streamOfBug(cohort);
  return {
    family: [{ id: 0, summary: "", product, stream, advisory: null, ...cohort }],
    introducedIn: introducedIn ? [introducedIn] : [],
    platforms: platform ? [platform] : [],
    seenOn: [...(version ? [version] : []), ...(seenOn?.split("\n") ?? [])],
  };
}
