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
import { type Clue, rankByClues } from "./rank-by-clues";
import { readTermCounts } from "./term-counts";

const MOST_MATCHES = 200;
const MOST_SIGNATURES = 3;
// How many reports the words that are looked up one by one may have between them.
const REPORT_BUDGET = 1500;
const MOST_LOOKUPS = 24;

/** The bugs closest to a pasted line, among those that meet `where`: by signature, then by words. */
export async function matchPasted(
  context: ReadContext,
  text: string,
  where: Sql,
): Promise<{ ids: number[]; phrases: Phrase[] }> {
  const signatures = extractSignatures(text).slice(0, MOST_SIGNATURES);
  const tokens = listPastedWords(signatures.map(({ template }) => template).join("\n") || text);
  const words = weighWords(tokens, await readTermCounts(context.db, tokens));
  const clues = [...(await signatureClues(context, signatures)), ...wordClues(context, words)];

  const ranked = await rankByClues(context.db, clues, { where, limit: MOST_MATCHES });
  const least = findLeastScore(ranked[0]?.score ?? 0);
  return {
    ids: ranked.filter(({ score }) => score >= least).map(({ id }) => id),
    phrases: words
      .toSorted((one, other) => Number(one.reports === 0) - Number(other.reports === 0))
      .map(({ token }) => ({ kind: "phrase", tokens: [token], isPrefix: false })),
  };
}

/** The leading signature outweighs all the words, and more so where it is the bug's cause. */
async function signatureClues(
  { db, actor }: ReadContext,
  found: FoundSignature[],
): Promise<Clue[]> {
  const stored = await lookUpSignatures(db, found);
  return found.flatMap(({ hash }, place) => {
    const signature = stored.get(hash);
    if (!signature) return [];
    const ties = sql`SELECT x."bugId" FROM "BugSignature" x
      WHERE x."signatureId" = ${signature.id} AND ${visibleTiesSql(actor, "x")}`;
    const weight = 1 / (place + 1);
    return [
      { bugs: ties, weight: 2 * weight },
      { bugs: sql`${ties} AND x.role = 'cause'`, weight },
    ];
  });
}

/** Common words would each bring in half the tracker, so they count only all together. */
function wordClues({ db, actor }: ReadContext, words: WeighedWord[]): Clue[] {
  const rare = takeWithinBudget(words, REPORT_BUDGET).slice(0, MOST_LOOKUPS);
  const common = words.slice(rare.length);
  const clue = (group: WeighedWord[]): Clue => ({
    bugs: selectMatches(db.engine, actor, {
      tokens: group.map(({ token }) => token),
      isScattered: true,
    }),
    weight: group.reduce((sum, { weight }) => sum + weight, 0),
  });
  return [...rare.map((word) => clue([word])), ...(common.length > 0 ? [clue(common)] : [])];
}
