import { isIssueKey } from "@/domain/imports/issue-key";
import { seesEverything } from "@/domain/permissions/permissions";
import { parseQuery } from "@/domain/query/parse-query";
import {
  type Condition,
  listFilters,
  listImportedNames,
  listWantedPhrases,
  type Phrase,
} from "@/domain/query/query";
import { type ImportedName, readImportedName } from "@/domain/query/read-imported-name";
import { visibleBugsSql } from "@/server/access/visibility";
import type { ReadContext } from "@/server/platform/context";
import type { Engine } from "@/server/platform/database/database";
import { selectMatches } from "@/server/platform/database/dialect/search-match";
import { isIn, join, raw, type Sql, sql } from "@/server/platform/database/sql";
import { type FilterScope, filterSql } from "./filter-sql";
import { findImported } from "./find-imported";
import { matchPasted } from "./match-pasted";
import type { WordSearch } from "./rank-words";
import { matchSummary, scoreByPlace, scoreByWords } from "./relevance-sql";
import { resolveNames } from "./resolve-names";
import { resolveRanges } from "./resolve-ranges";
import { allOf, ALWAYS, anyOf } from "./sql-parts";

export interface CompiledQuery {
  /** Holds for each row of `"Bug" b` that matches, and that the viewer may see. */
  where: Sql;
  /** Whether it asks for every bug. */
  isEmpty: boolean;
  /** A number that is higher for a better match. Null if the query has no words. */
  relevance: Sql | null;
  /** The same search in its parts, if it is a plain one for words. */
  words?: WordSearch;
  /** What to highlight. */
  phrases: Phrase[];
  /** Whether it was read as a pasted line, and so gives the closest matches. */
  isPasted: boolean;
}

type Scope = FilterScope & { engine: Engine; imported: Map<ImportedName, number[]> };

/** What every list, count and export of a query starts from. A wrong query is `malformed`. */
export async function compileQuery(context: ReadContext, text: string): Promise<CompiledQuery> {
  const { db, actor: viewer } = context;
  const { condition, pasted } = parseQuery(text);
  const filters = listFilters(condition);
  const [names, ranges] = [await resolveNames(db, filters), await resolveRanges(db, filters)];
  const imported = await findImported(context, listImportedNames(condition));
  const scope = { viewer, names, ranges, imported, now: new Date(), engine: db.engine };
  const matches = conditionSql(condition, scope);

  const number = readBugNumber(text);
  const orNumber = number === null ? matches : anyOf([matches, sql`b.id = ${number}`]);
  const where = allOf([visibleBugsSql(viewer, "b"), orNumber]);
  if (pasted === null) {
    const phrases = listWantedPhrases(condition);
    const named = phrases.flatMap((phrase) => listNamed(phrase, scope));
    const relevance = scoreByWords(context, phrases, { number, named });
    const isPlain = number === null && named.length === 0;
    const words = isPlain ? separateWords(condition, scope) : undefined;
    return { where, isEmpty: matches === ALWAYS, relevance, words, phrases, isPasted: false };
  }

  const { ids: closest, phrases } = await matchPasted(context, pasted, where);
  const ids = [...new Set([...(await findTitled(context, pasted)), ...closest])];
  const among = allOf([where, isIn(raw("b.id"), ids)]);
  return { where: among, isEmpty: false, relevance: scoreByPlace(ids), phrases, isPasted: true };
}

function separateWords(condition: Condition, scope: Scope): WordSearch | undefined {
  const parts = condition.kind === "all" ? condition.conditions : [condition];
  const phrases = parts.filter((part) => part.kind === "phrase");
  if (phrases.length === 0) return undefined;
  const others = parts
    .filter((part) => part.kind !== "phrase")
    .map((part) => conditionSql(part, scope));
  const isOpenToAll = others.length === 0 && seesEverything(scope.viewer);
  return {
    viewer: scope.viewer,
    phrases,
    inSummary: matchSummary(listWantedPhrases(condition)),
    conditions: isOpenToAll ? null : allOf([visibleBugsSql(scope.viewer, "b"), ...others]),
  };
}

/** A pasted title, of an issue or a pull request, opens with the key of its bug. */
async function findTitled(context: ReadContext, pasted: string): Promise<number[]> {
  const name = readImportedName(pasted.split(" ", 1)[0] ?? "");
  return name && isIssueKey(name.id)
    ? [...(await findImported(context, [name])).values()].flat()
    : [];
}

/** A query that is only a number also finds the bug of that number. */
function readBugNumber(text: string): number | null {
  const digits = /^\s*(?:bug\s*)?#?(\d{1,9})\s*$/i.exec(text)?.[1];
  return digits ? Number(digits) : null;
}

function conditionSql(condition: Condition, scope: Scope): Sql {
  switch (condition.kind) {
    case "filter":
      return filterSql(condition, scope);
    case "phrase":
      return holdsPhrases([condition], scope);
    case "not":
      // Not NOT, which would also leave out the bugs whose field is unset.
      return sql`(${conditionSql(condition.condition, scope)}) IS NOT TRUE`;
    case "any":
      return anyOf(condition.conditions.map((part) => conditionSql(part, scope)));
    case "all": {
      const phrases = condition.conditions.filter((part) => part.kind === "phrase");
      const others = condition.conditions.filter((part) => part.kind !== "phrase");
      const words = phrases.length > 0 ? [holdsPhrases(phrases, scope)] : [];
      return allOf([...words, ...others.map((part) => conditionSql(part, scope))]);
    }
  }
}

/** Each is looked up by itself, since they may stand in different texts of the bug. */
function holdsPhrases(phrases: Phrase[], scope: Scope): Sql {
  const matches = phrases.map((phrase) => {
    const [texts, named] = [
      selectMatches(scope.engine, scope.viewer, phrase),
      listNamed(phrase, scope),
    ];
    if (named.length === 0) return texts;
    return sql`SELECT * FROM (${texts} UNION SELECT id FROM "Bug" WHERE ${isIn(raw("id"), named)}) AS named`;
  });
  return sql`b.id IN (${join(matches, " INTERSECT ")})`;
}

function listNamed({ importedName }: Phrase, { imported }: Scope): number[] {
  return (importedName && imported.get(importedName)) ?? [];
}
