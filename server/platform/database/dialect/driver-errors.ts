import { type FixlineError, unavailable } from "@/domain/errors";

const RACES = /^(P2002|P2034|23505|40001|40P01)$/;
const DISK_FULL = /^(SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMSIZE|FSYNC)|53100|ENOSPC)$/;
const UNREACHABLE =
  /^(P1001|P1002|P1008|P1017|P2024|P2037|08\w{3}|57P0[1-3]|53300|ECONN\w+|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|SQLITE_BUSY\w*|ConnectionClosed|DatabaseNotReachable|SocketTimeout|TooManyConnections)$/;
// node-postgres gives these no code.
const CONNECTION_LOST =
  /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered a connection error)/m;

/** Prisma wraps the driver's code in different places, depending on the call that failed. */
function codesOf(error: unknown, depth = 0): string[] {
  if (typeof error !== "object" || error === null || depth > 4) return [];
  const { code, originalCode, kind, cause, meta, driverAdapterError } = error as Record<
    string,
    unknown
  >;
  return [
    ...[code, originalCode, kind].filter((value) => typeof value === "string"),
    ...[cause, meta, driverAdapterError].flatMap((inner) => codesOf(inner, depth + 1)),
  ];
}

function hasCode(error: unknown, pattern: RegExp): boolean {
  return codesOf(error).some((code) => pattern.test(code));
}

/** A deadlock, or another transaction inserted the same key first: a second try will see its row. */
export function lostRace(error: unknown): boolean {
  return hasCode(error, RACES);
}

/** The plain error for a full disk or a lost database; null for any other failure. */
export function explainOutage(error: unknown): FixlineError | null {
  if (hasCode(error, DISK_FULL)) {
    return unavailable(
      "DISK_FULL",
      "The database's disk is full or failing, so nothing was saved.",
    );
  }
  if (
    hasCode(error, UNREACHABLE) ||
    (error instanceof Error && CONNECTION_LOST.test(error.message))
  ) {
    return unavailable(
      "DATABASE_UNAVAILABLE",
      "The database cannot be reached. Try again shortly.",
    );
  }
  return null;
}
