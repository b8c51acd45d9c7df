import type { AdvisoryFields, AdvisoryWithBugs, NewAdvisory } from "@/contract/advisories";
import { parseAdvisory } from "@/domain/bugs/advisory-name";
import { refused } from "@/domain/errors";
import { redact } from "@/domain/redaction/redact";
import type { Context } from "@/server/platform/context";
import type { Reader } from "@/server/platform/database/database";
import { releaseShippedBuilds } from "@/server/shipping/builds/shipped-builds";
import { changeTogether } from "@/server/tracking/bugs/change/change-together";
import { findProduct } from "@/server/tracking/products/find-by-name";
import { changeAdvisory } from "./change-advisory";
import { sweepBugs } from "./change-advisory-bugs";
import { type AdvisoryRow, findAdvisory } from "./find-advisory";
import { replaceShipped } from "./replace-shipped";

export function createAdvisory(
  context: Context,
  { sweep, ...fields }: NewAdvisory,
): Promise<AdvisoryWithBugs> {
  return changeAdvisory(context, async (inner) => {
    const { name, kind, url } = parseAdvisory(redact(fields.name).text);
    const columns = await columnsOf(inner.db, fields);
    const advisory = await inner.db.advisory.create({
      data: { ...columns, name, kind: columns.kind ?? kind, url: columns.url ?? url },
    });
    if (sweep) await sweepBugs(inner, advisory);
    return advisory.id;
  });
}

export function editAdvisory(
  context: Context,
  { id, ...fields }: AdvisoryFields & { id: number },
): Promise<AdvisoryWithBugs> {
  return changeAdvisory(context, async (inner) => {
    const { db } = inner;
    const current = await findAdvisory(db, id);
    const data = await columnsOf(db, fields, id);
    if (current.state === "shipped" && data.name && data.name !== current.name) {
      throw refused(
        "ALREADY_SHIPPED",
        "A shipped advisory keeps its name, since people refer to it.",
      );
    }
    if (data.productId && data.productId !== current.productId)
      await refuseOtherProducts(db, id, data.productId);
    const { version } = await db.advisory.update({ where: { id }, data });
    if (current.state === "shipped" && version !== current.version) {
      const carried = { advisories: { some: { advisoryId: id, outdatedAt: null } } };
      await changeTogether(inner, carried, (changes) =>
        replaceShipped(changes, current.version, version),
      );
      await releaseShippedBuilds(db, version);
    }
    return id;
  });
}

async function refuseOtherProducts(db: Reader, id: number, productId: number): Promise<void> {
  const where = { advisoryId: id, bug: { productId: { not: productId } } };
  const stray = await db.advisoryBug.findFirst({ where });
  if (stray)
    throw refused(
      "OTHER_PRODUCT",
      `Bug ${stray.bugId} on this advisory belongs to another product.`,
    );
}

async function columnsOf(
  db: Reader,
  fields: AdvisoryFields,
  ownId?: number,
): Promise<Partial<AdvisoryRow>> {
  const clean = (text?: string | null): string | null | undefined =>
    text ? redact(text).text : text === undefined ? undefined : null;
  const name = fields.name && parseAdvisory(redact(fields.name).text).name;
  const namesake = name ? await db.advisory.findUnique({ where: { name } }) : null;
  if (namesake && namesake.id !== ownId)
    throw refused("NAME_TAKEN", `There is an advisory named ${name} already.`);
  return {
    name,
    kind: fields.kind,
    synopsis: clean(fields.synopsis),
    url: clean(fields.url),
    release: clean(fields.release),
    version: clean(fields.version),
    productId:
      typeof fields.product === "string"
        ? (await findProduct(db, fields.product)).id
        : fields.product,
  };
}
