import { dayOf, startOfDay } from "@/domain/days";
import { seesEverything } from "@/domain/permissions/permissions";
import { formatFilter } from "@/domain/query/edit-query";
import { visibleBugs, visibleBugsSql } from "@/server/access/visibility";
import type { ReadContext } from "@/server/platform/context";
import type { Prisma, Reader } from "@/server/platform/database/database";
import { withoutIndexes } from "@/server/platform/database/dialect/search-plans";
import { empty, raw, type Sql, sql } from "@/server/platform/database/sql";
import { findProduct } from "@/server/tracking/products/find-by-name";

const MANY_BUGS = 1000;

/** What every figure of a dashboard keeps to. */
export interface Scope extends ReadContext {
  product: { id: number; name: string } | null;
  days: number;
  /** The start of the period's first day. */
  since: Date;
  now: Date;
  /** The product's bugs that the viewer may see. */
  bugs: Prisma.BugWhereInput;
  /** The same, where `b` names the Bug table. */
  bugsSql: Sql;
  /** A join that keeps rows to those bugs. Empty if that is all of them, so that an index is enough. */
  keepToBugs: (bugId: Sql) => Sql;
  /** Keeps a search to the product. */
  narrow: (query: string) => string;
}

export async function findScope(
  { db, actor }: ReadContext,
  input: { product?: string; days: number },
): Promise<Scope> {
  const product = input.product ? await findProduct(db, input.product) : null;
  const now = new Date();
  const ofProduct = product ? await keepToProduct(db, product.id) : { where: {}, sql: raw("TRUE") };
  const bugsSql = sql`${ofProduct.sql} AND ${visibleBugsSql(actor, "b")}`;
  return {
    db,
    actor,
    product,
    days: input.days,
    since: startOfDay(dayOf(now) - input.days + 1),
    now,
    bugs: { ...visibleBugs(actor), ...ofProduct.where },
    bugsSql,
    keepToBugs: (bugId) =>
      seesEverything(actor) && !product
        ? empty
        : sql`JOIN "Bug" b ON b.id = ${bugId} AND ${bugsSql}`,
    narrow: (query) => {
      if (!product) return query;
      const grouped = query.includes(" OR ") ? `(${query})` : query;
      return `${grouped} ${formatFilter("product", [product.name])}`;
    },
  };
}

/** SQLite would start every count from all of a product's bugs, so a large one is tested row by row. */
async function keepToProduct(
  db: Reader,
  productId: number,
): Promise<{ where: Prisma.BugWhereInput; sql: Sql }> {
  const isOwn = sql`b."productId" = ${productId}`;
  const count = await db.bug.count({ where: { productId }, take: MANY_BUGS });
  return count < MANY_BUGS
    ? { where: { productId }, sql: isOwn }
    : { where: { NOT: { productId: { not: productId } } }, sql: withoutIndexes(db.engine, isOwn) };
}
