import { SIGNATURE_ROLES, type SignatureRole } from "@/domain/bugs/vocabulary";
import type { Phrase } from "@/domain/query/query";
import {
  findLeastScore,
  listPastedWords,
  type WeighedWord,
  weighWords,
} from "@/domain/search/pasted-words";
import { extractSignatures } from "@/domain/signatures/extract-signatures";
import type { FoundSignature } from "@/domain/signatures/found-signature";
import { takeWithinBudget } from "@/domain/similarity/rarity";
import type { ReadContext } from "@/server/platform/context";
import { selectMatches } from "@/server/platform/database/dialect/search-match";
import { type Sql, sql } from "@/server/platform/database/sql";
import { lookUpSignatures } from "@/server/signatures/resolve-signatures";
import { visibleTiesSql } from "@/server/signatures/ties";
import { type Clue, rankByClues, type Ranked } from "./rank-by-clues";
import { readTermCounts } from "./term-counts";

const MOST_MATCHES = 200;
const MOST_SIGNATURES = 3;
// How many reports the words that are looked up one by one may have between them.
const REPORT_BUDGET = 1500;
const MOST_LOOKUPS = 16;
// All the line's words together weigh one, so its leading signature outweighs them.
const ROLE_WEIGHTS: Record<SignatureRole, number> = { cause: 3, symptom: 2, noise: 1.5 };
const GOOD_SCORE = 0.6;

/** The bugs closest to a pasted line, among those that meet `where`: by signature, then by words. */
export async function matchPasted(
  context: ReadContext,
  text: string,
  where: Sql,
): Promise<{ ids: number[]; phrases: Phrase[] }> {
  const signatures = extractSignatures(text).slice(0, MOST_SIGNATURES);
  const tokens = listPastedWords(signatures.map(({ template }) => template).join("\n") || text);
  const words = weighWords(tokens, await readTermCounts(context.db, tokens));
  const rare = takeWithinBudget(words, REPORT_BUDGET).slice(0, MOST_LOOKUPS);
  const common = words.slice(rare.length);

  const clues = await signatureClues(context, signatures, where);
  clues.push(...rare.flatMap((word) => wordClue(context, [word])));
  const rank = (more: Clue[]): Promise<Ranked[]> =>
    rankByClues(context.db, [...clues, ...more], { where, limit: MOST_MATCHES });

  // Common words would each bring in half the tracker. They count all together, and at first
  // only where a rare one stands too.
  let ranked = await rank(rare.length > 0 ? wordClue(context, common, rare) : []);
  if (common.length > 0 && (ranked[0]?.score ?? 0) < GOOD_SCORE) {
    ranked = await rank(wordClue(context, common));
  }

  const least = findLeastScore(ranked[0]?.score ?? 0);
  return {
    ids: ranked.filter(({ score }) => score >= least).map(({ id }) => id),
    phrases: words
      .toSorted((one, other) => Number(one.reports === 0) - Number(other.reports === 0))
      .map(({ token }) => ({ kind: "phrase", tokens: [token], isPrefix: false })),
  };
}

async function signatureClues(
  { db, actor }: ReadContext,
  found: FoundSignature[],
  where: Sql,
): Promise<Clue[]> {
  const stored = await lookUpSignatures(db, found);
  return found.flatMap(({ hash }, place) => {
    const signature = stored.get(hash);
    if (!signature) return [];
    return SIGNATURE_ROLES.map((role) => ({
      bugs: sql`SELECT tie."bugId" FROM "BugSignature" tie CROSS JOIN "Bug" b
        WHERE tie."signatureId" = ${signature.id} AND tie.role = ${role}
          AND ${visibleTiesSql(actor, "tie")} AND b.id = tie."bugId" AND ${where}
        ORDER BY tie."bugId" DESC LIMIT ${MOST_MATCHES}`,
      weight: ROLE_WEIGHTS[role] / (place + 1),
    }));
  });
}

function wordClue({ db, actor }: ReadContext, all: WeighedWord[], oneOf?: WeighedWord[]): Clue[] {
  if (all.length === 0) return [];
  const bugs = selectMatches(db.engine, actor, {
    tokens: all.map(({ token }) => token),
    isScattered: true,
    oneOf: oneOf?.map(({ token }) => token),
  });
  return [{ bugs, weight: all.reduce((sum, { weight }) => sum + weight, 0) }];
}
