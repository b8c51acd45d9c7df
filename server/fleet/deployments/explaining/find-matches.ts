import { FIXLINE } from "@/domain/permissions/actor";
import { isOneError } from "@/domain/recognition/pair-errors";
import { visibleBugsSql } from "@/server/access/visibility";
import { type FamilyFinding, recognise } from "@/server/diagnosis/matching/recognise";
import { chooseErrors, type TracedError } from "@/server/diagnosis/matching/trace-errors";
import type { Reader } from "@/server/platform/database/database";
import { isIn, queryRows, sql } from "@/server/platform/database/sql";
import { visibleTiesSql } from "@/server/tracking/signatures/ties";
import type { BugMatch } from "./failure";

export function isIgnored({ muted, spread }: TracedError): boolean {
  return muted || spread.isBackground === true;
}

/** The bugs whose cause a failure shows, whoever may see them. */
export async function findMatches(db: Reader, errors: readonly TracedError[]): Promise<BugMatch[]> {
  const weighed = errors.filter((error) => !isIgnored(error));
  if (weighed.length === 0) return [];
  const chosen = chooseErrors(weighed, weighed);
  const { findings } = await recognise({ db, actor: FIXLINE }, chosen);
  const contenders = await Promise.all(
    findings
      .filter((finding) => explains(finding) || finding.pairs[0]?.doubt === "rivals")
      .map((finding) => findAudience(db, finding)),
  );
  // A hidden bug may fit better, or as well. It must not displace one that everybody sees.
  const inPublic = contenders.every(({ isPublic }) => isPublic)
    ? []
    : (await recognise({ db, actor: null }, chosen)).findings.filter(explains);
  const others = contenders.filter(
    ({ finding }) =>
      explains(finding) &&
      !inPublic.some(({ bug }) => finding.family.some(({ id }) => id === bug.familyId)),
  );
  return [
    ...inPublic.map((finding) => toMatch(finding, false)),
    ...others.map(({ finding, staffOnly, pairs }) => toMatch({ ...finding, pairs }, staffOnly)),
  ];
}

function explains({ confidence, pairs: [pair] }: FamilyFinding): boolean {
  const wasChosen =
    pair?.agreement === "same" && pair.theirs.curated && pair.theirs.role === "cause";
  return confidence === "conclusive" || wasChosen;
}

interface Contender {
  finding: FamilyFinding;
  isPublic: boolean;
  /** Its cause is known from a private text alone. */
  staffOnly: boolean;
  /** Those that all who may see the match may see. */
  pairs: FamilyFinding["pairs"];
}

async function findAudience(db: Reader, finding: FamilyFinding): Promise<Contender> {
  const { pairs } = finding;
  // The pairs are gathered from the bug's family and its duplicates too.
  const bugIds = pairs.map(({ theirs }) => theirs.bugId);
  const signatureIds = pairs.map(({ theirs }) => theirs.signatureId);
  const ties = await queryRows<{ bugId: number; signatureId: number; isPublic: number }>(
    db,
    sql`SELECT t."bugId", t."signatureId",
          CASE WHEN ${visibleBugsSql(null, "b")} THEN 1 ELSE 0 END AS "isPublic"
        FROM "BugSignature" t JOIN "Bug" b ON b.id = t."bugId"
        WHERE ${isIn(sql`t."bugId"`, bugIds)} AND ${isIn(sql`t."signatureId"`, signatureIds)}
          AND ${visibleTiesSql(null, "t")}`,
  );
  const shown = pairs.map(({ theirs }) =>
    ties.find((tie) => tie.bugId === theirs.bugId && tie.signatureId === theirs.signatureId),
  );
  const [cause] = shown;
  if (!cause) return { finding, isPublic: false, staffOnly: true, pairs };
  const isPublic = cause.isPublic === 1;
  const open = pairs.filter((_, place) => (isPublic ? shown[place]?.isPublic === 1 : shown[place]));
  return { finding, isPublic, staffOnly: false, pairs: open };
}

function toMatch({ bug, pairs, confidence }: FamilyFinding, staffOnly: boolean): BugMatch {
  return {
    bugId: bug.bugId,
    hashes: pairs.filter(isOneError).map(({ yours }) => yours.hash),
    strength: confidence === "conclusive" ? "conclusive" : "chosen",
    staffOnly,
  };
}
