import type { JudgedFamily } from "@/contract/ranked-bug";
import { decideVerdict, type Running } from "@/domain/verdicts/decide-verdict";
import { describeVerdict } from "@/domain/verdicts/describe-verdict";
import { hasShipped, type Member } from "@/domain/verdicts/family";
import { isFixed } from "@/domain/workflow/resolutions";
import type { Reader } from "@/server/platform/database/database";
import { loadLineages } from "@/server/shipping/lineage/load-lineage";

type BugLine = JudgedFamily["bug"];

interface Found {
  family: Member[];
}

/** Loads what the verdicts of these families need, and gives the function that tells each. */
export async function prepareVerdicts(
  db: Reader,
  found: readonly Found[],
  usual: Running,
): Promise<(found: Found, running?: Running) => JudgedFamily> {
  const members = found.flatMap(({ family }) => family);
  const workarounds = await loadWorkarounds(db, members);
  const lineages = await loadLineages(
    db,
    members.map(({ product }) => product),
  );
  return ({ family }, running = usual) => {
    const decision = decideVerdict(family, running, lineages);
    const { member, verdict } = decision;
    const fix = isFixed(member) ? member : null;
    return {
      bug: toBugLine(member),
      verdict,
      sentence: describeVerdict(decision, running.version),
      fixedIn: fix?.fixedIn ?? null,
      advisory: fix?.advisory?.name ?? null,
      advisoryUrl: fix?.advisory?.url ?? null,
      shipped: hasShipped(member),
      workaround: [member, ...family].map(({ id }) => workarounds.get(id)).find(Boolean) ?? null,
      family: family.map((bug) => ({
        ...toBugLine(bug),
        stream: bug.stream,
        fixedIn: bug.fixedIn,
        shippedIn: bug.shippedIn,
      })),
    };
  };
}

export function toBugLine({ id, summary, status, resolution }: BugLine): BugLine {
  return { id, summary, status, resolution };
}

async function loadWorkarounds(db: Reader, bugs: Member[]): Promise<Map<number, string | null>> {
  if (bugs.length === 0) return new Map();
  const reports = await db.report.findMany({
    where: { bugId: { in: [...new Set(bugs.map(({ id }) => id))] } },
    select: { bugId: true, workaround: true },
  });
  return new Map(reports.map(({ bugId, workaround }) => [bugId, workaround]));
}
