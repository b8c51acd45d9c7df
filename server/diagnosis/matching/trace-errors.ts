import { LEADING_ERRORS, type LoggedError } from "@/domain/recognition/compared-log";
import { isCommon } from "@/domain/recognition/specificity";
import type { ReadContext } from "@/server/platform/context";
import type { Reader } from "@/server/platform/database/database";
import { isIn, queryRows, sql } from "@/server/platform/database/sql";
import { inBatches } from "@/server/platform/in-batches";
import { findBackground } from "@/server/tracking/signatures/find-background";
import { type BugTie, loadTies } from "@/server/tracking/signatures/load-ties";
import { measureSpreads } from "@/server/tracking/signatures/measure-spreads";
import { type FoundError, lookUpSignatures } from "@/server/tracking/signatures/resolve-signatures";

const MOST_LATER_ERRORS = 50;

/** An error of a log, with what the tracker knows of it. */
export interface TracedError extends LoggedError {
  muted: boolean;
  /** The newest bugs that the reader may see and that have it, causes first. */
  ties: BugTie[];
}

export async function traceErrors<Found extends FoundError>(
  context: ReadContext,
  errors: readonly Found[],
): Promise<(Found & TracedError)[]> {
  const resolved = await lookUpSignatures(context.db, errors);
  const background = await findBackground(
    context.db,
    errors.map(({ hash }) => hash),
  );
  const telling = [...resolved].filter(([hash, { muted }]) => !muted && !background.has(hash));
  const ids = [...new Set(telling.map(([, { id }]) => id))];
  const [ties, removed] = await Promise.all([loadTies(context, ids), loadRemoved(context.db, ids)]);
  const spreadOf = await measureSpreads(context, ties);

  return errors.map((error) => {
    const { id = null, muted = false } = resolved.get(error.hash) ?? {};
    return {
      ...error,
      signatureId: id,
      muted,
      ties: ties.get(id ?? 0) ?? [],
      spread: { ...spreadOf(id), isBackground: background.has(error.hash) },
      ruledOutFor: removed.filter((tie) => tie.signatureId === id).map(({ bugId }) => bugId),
    };
  });
}

/** Noise, a muted error and background lead no log. */
export function isSetAside({ noise, muted, spread }: TracedError & { noise: boolean }): boolean {
  return noise || muted || spread.isBackground === true;
}

/**
 * The errors that are weighed, in the log's order: those that lead it, and any other that a bug
 * has. `leads` are those that may lead.
 */
export function chooseErrors<Traced extends TracedError>(
  all: readonly Traced[],
  leads: readonly Traced[],
): Traced[] {
  const leading = leads.slice(0, LEADING_ERRORS);
  const weakness = ({ spread, ties }: Traced): number =>
    2 * Number(isCommon(spread)) + Number(ties[0]?.role !== "cause");
  const later = all
    .filter((error) => error.ties.length > 0 && !leading.includes(error))
    .sort((one, other) => weakness(one) - weakness(other));
  return [...leading, ...later.slice(0, MOST_LATER_ERRORS)];
}

async function loadRemoved(db: Reader, signatureIds: number[]): Promise<Omit<BugTie, "role">[]> {
  const ties: Omit<BugTie, "role">[] = [];
  for (const batch of inBatches(signatureIds)) {
    const rows = await queryRows<Omit<BugTie, "role">>(
      db,
      sql`SELECT "signatureId", "bugId" FROM "BugSignature"
          WHERE ${isIn(sql`"signatureId"`, batch)} AND removed = TRUE`,
    );
    ties.push(...rows);
  }
  return ties;
}
