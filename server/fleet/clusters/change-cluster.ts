import type { Cluster, ClusterEdit, ClusterReport } from "@/contract/clusters";
import { refused } from "@/domain/errors";
import { requireStaff } from "@/domain/permissions/permissions";
import { redact } from "@/domain/redaction/redact";
import type { Context } from "@/server/platform/context";
import type { Reader, Transaction } from "@/server/platform/database/database";
import { lockName } from "@/server/platform/database/dialect/locks";
import { findProduct } from "@/server/tracking/products/find-by-name";
import { findCluster, presentCluster } from "./find-cluster";
import { noteCluster } from "./note-cluster";

interface Facts {
  productId?: number;
  version?: string;
  platform?: string | null;
}

/** Unlike other news, this may move a cluster to another product, or clear its platform. */
export function reportCluster(context: Context, input: ClusterReport): Promise<Cluster> {
  return changeCluster(context, input, noteReport);
}

export function addCluster(context: Context, input: ClusterReport): Promise<Cluster> {
  return changeCluster(context, input, async (tx, name, facts) => {
    if (await tx.cluster.findUnique({ where: { name } }))
      throw refused("NAME_TAKEN", `There is already a cluster named ${name}.`);
    await noteReport(tx, name, facts);
  });
}

export function editCluster(context: Context, input: ClusterEdit): Promise<Cluster> {
  return changeCluster(context, input, async (tx, name, facts) => {
    const cluster = await findCluster(tx, name);
    const { productId, version, platform } = facts;
    if (version) await noteReport(tx, name, facts);
    const isRetired = input.retired ?? cluster.retiredAt !== null;
    const retiredAt = isRetired ? (cluster.retiredAt ?? new Date()) : null;
    await tx.cluster.update({ where: { name }, data: { productId, platform, retiredAt } });
  });
}

async function changeCluster(
  { db, actor }: Context,
  input: ClusterEdit,
  work: (tx: Transaction, name: string, facts: Facts) => Promise<void>,
): Promise<Cluster> {
  requireStaff(actor, "record clusters");
  const name = redact(input.name).text;
  const facts = await readFacts(db, input);
  return db.write(async (tx) => {
    await lockName(tx, `cluster ${name}`);
    await work(tx, name, facts);
    return presentCluster(await findCluster(tx, name));
  });
}

async function readFacts(db: Reader, { product, version, platform }: ClusterEdit): Promise<Facts> {
  return {
    productId: product === undefined ? undefined : (await findProduct(db, product)).id,
    version: version && redact(version).text,
    platform: platform === undefined ? undefined : redact(platform ?? "").text || null,
  };
}

async function noteReport(tx: Transaction, name: string, facts: Facts): Promise<void> {
  const { version = null, platform } = facts;
  await tx.cluster.updateMany({
    where: { name },
    data: { productId: facts.productId, platform, retiredAt: null },
  });
  // Without its product, a version that is numbered otherwise would be taken for an add-on's.
  const productId = facts.productId ?? (await findCluster(tx, name)).productId;
  await noteCluster(tx, { name, productId, version, platform, source: "report", at: new Date() });
}
