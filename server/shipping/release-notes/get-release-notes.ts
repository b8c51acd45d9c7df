import { setImmediate as yieldToOthers } from "node:timers/promises";
import type { NotedBug, ReleaseNotes, Span } from "@/contract/release-notes";
import { LEVELS } from "@/domain/bugs/vocabulary";
import { malformed } from "@/domain/errors";
import { type Placement, placeFamily } from "@/domain/releases/place-family";
import { hasShipped } from "@/domain/verdicts/family";
import { isAtLeast } from "@/domain/versions/compare-builds";
import type { Lineage } from "@/domain/versions/lineage";
import { streamOf } from "@/domain/versions/streams";
import { isFixed } from "@/domain/workflow/resolutions";
import type { ReadContext } from "@/server/platform/context";
import type { Reader } from "@/server/platform/database/database";
import { inBatches } from "@/server/platform/in-batches";
import { loadFirstBuilds } from "@/server/shipping/lineage/load-first-builds";
import { loadLineage } from "@/server/shipping/lineage/load-lineage";
import { loadOriginalFamilies } from "@/server/tracking/families/load-families";
import { findProduct } from "@/server/tracking/products/find-by-name";
import { findCandidates } from "./find-candidates";

const BUGS_IN_A_TURN = 300;

/** Release notes are written to be published, so they hold only what anyone may see. */
export async function getReleaseNotes({ db }: ReadContext, span: Span): Promise<ReleaseNotes> {
  const product = await findProduct(db, span.product);
  const lineage = await loadLineage(db, product.name);
  checkSpan(span, lineage);
  const { fixes, issues } = await findCandidates(db, product.id, span, lineage);

  const lists: Record<"fixed" | "unfixed" | "unplaced", Map<number, Placement>> = {
    fixed: new Map(),
    unfixed: new Map(),
    unplaced: new Map(),
  };
  for (const ids of inBatches([...new Set([...fixes, ...issues])], BUGS_IN_A_TURN)) {
    const families = await loadOriginalFamilies({ db, actor: null }, ids);
    const firstBuilds = await loadFirstBuilds(db, [...families.values()].flat());
    for (const [id, family] of families) {
      const placement = placeFamily(family, span, { product: product.name, lineage, firstBuilds });
      const { place, member } = placement;
      if (place !== "earlier" && (place === "unfixed" ? issues : fixes).has(id))
        lists[place].set(member.id, placement);
    }
    await yieldToOthers();
  }
  const rank = ({ workaround, severity }: NotedBug): number =>
    LEVELS.indexOf(severity) + (workaround ? 0 : LEVELS.length);
  return {
    ...span,
    product: product.name,
    fixed: await loadNotes(db, lists.fixed),
    knownIssues: (await loadNotes(db, lists.unfixed)).sort((a, b) => rank(a) - rank(b)),
    unplaced: await loadNotes(db, lists.unplaced),
  };
}

function checkSpan({ from, to }: Span, lineage: Lineage): void {
  const stray = [from, to].find((name) => streamOf(name) === null && !lineage.find(name));
  if (stray) throw malformed(`"${stray}" is neither a version nor a recorded build.`);
  const isBackwards = lineage.holds(from, to) || isAtLeast(to, from) === false;
  if (isBackwards && !lineage.holds(to, from))
    throw malformed(`${from} comes after ${to}. Give the earlier version first.`);
}

async function loadNotes(db: Reader, placed: Map<number, Placement>): Promise<NotedBug[]> {
  const notes: NotedBug[] = [];
  const inOrder = [...placed.keys()].sort((a, b) => a - b);
  for (const ids of inBatches(inOrder, BUGS_IN_A_TURN)) {
    const bugs = await db.bug.findMany({
      where: { id: { in: ids } },
      select: {
        id: true,
        summary: true,
        severity: true,
        component: { select: { name: true } },
        report: { select: { releaseNote: true, workaround: true } },
      },
      orderBy: { id: "asc" },
    });
    for (const { component, report, ...bug } of bugs) {
      const { member, installable } = placed.get(bug.id) ?? {};
      notes.push({
        ...bug,
        component: component.name,
        releaseNote: report?.releaseNote ?? null,
        workaround: report?.workaround ?? null,
        fixedIn: installable ?? (member && isFixed(member) ? member.fixedIn : null),
        shipped: Boolean(installable) || (member !== undefined && hasShipped(member)),
      });
    }
    await yieldToOthers();
  }
  return notes;
}
