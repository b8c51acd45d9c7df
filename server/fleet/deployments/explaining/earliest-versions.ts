import { keepEarliestOfStreams } from "@/domain/exposure/origin";
import { Lineage } from "@/domain/versions/lineage";
import { inBatches } from "@/server/platform/in-batches";
import type { Transaction } from "@/server/platform/database/database";
import { isInLongList } from "@/server/platform/database/dialect/search-plans";
import { isIn, queryRows, sql } from "@/server/platform/database/sql";

/** Builds may be linked anew later, so only their names decide here. */
const BY_NAME = new Lineage();

interface Seen {
  bugId: number;
  staffOnly: boolean | number;
  versions: string;
}

/** A costly bug is seen on every night's build, and an upgrade check needs only the first of each line. */
export async function keepEarliestVersions(
  tx: Transaction,
  bugIds: readonly number[],
): Promise<void> {
  for (const batch of inBatches(bugIds)) {
    const ofBugs = isIn(sql`"bugId"`, batch);
    await tx.$executeRaw`DELETE FROM "BugTally" WHERE ${ofBugs} AND facet = 'earliest'`;
    const seen = await queryRows<Seen>(
      tx,
      sql`SELECT "bugId", "staffOnly", string_agg(value, ${"\n"}) AS versions FROM "BugTally"
          WHERE ${ofBugs} AND facet = 'version' GROUP BY "bugId", "staffOnly"`,
    );
    for (const { bugId, staffOnly, versions } of seen)
      await copyEarliest(tx, bugId, Boolean(staffOnly), versions.split("\n"));
  }
}

async function copyEarliest(
  tx: Transaction,
  bugId: number,
  staffOnly: boolean,
  versions: string[],
): Promise<void> {
  const earliest = isInLongList(tx.engine, sql`value`, keepEarliestOfStreams(versions, BY_NAME));
  await tx.$executeRaw`
    INSERT INTO "BugTally" ("bugId", facet, value, version, "staffOnly", deployments, "firstAt", "lastAt")
    SELECT "bugId", 'earliest', value, version, "staffOnly", deployments, "firstAt", "lastAt"
    FROM "BugTally"
    WHERE "bugId" = ${bugId} AND facet = 'version' AND "staffOnly" = ${staffOnly} AND ${earliest}`;
}
