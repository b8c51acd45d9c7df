import { type Actor, type ActorKind, nameActor } from "@/domain/permissions/actor";
import type { Prisma, Transaction } from "@/server/platform/database/database";
import { insertRows } from "@/server/platform/database/dialect/insert-rows";

export interface NamedPerson {
  name: string;
  email?: string | null;
  /** A person, unless it is given. */
  kind?: ActorKind;
}

/** What makes two mentions the same person: the address, or failing that the name. */
export function personKey({ name, email, kind = "person" }: NamedPerson): string {
  if (kind !== "person") return `${kind}:${name}`.toLowerCase();
  return (email || `name:${name}`).toLowerCase();
}

/** The people whom these keys name, or did before they were given an address. */
export function knownAs(keys: string[]): Prisma.PersonWhereInput {
  return { OR: [{ key: { in: keys } }, { formerKey: { in: keys } }] };
}

/** Finds or adds a person, and returns their id. This grants them nothing. */
export async function ensurePerson(tx: Transaction, person: NamedPerson): Promise<number> {
  const key = personKey(person);
  const found = await tx.person.findFirst({ where: knownAs([key]), select: { id: true } });
  if (found) return found.id;
  // Not `create`, which fails if another transaction adds the same person meanwhile.
  await insertRows(tx, "Person", [personRow(person)]);
  return (await tx.person.findUniqueOrThrow({ where: { key }, select: { id: true } })).id;
}

export function personRow(person: NamedPerson): Required<NamedPerson> & { key: string } {
  const { name, email, kind = "person" } = person;
  return { key: personKey(person), kind, name, email: email?.toLowerCase() || null };
}

/** The person that history and comments name as the author of what this actor does. */
export async function ensureAuthor(tx: Transaction, actor: Actor): Promise<number> {
  if (actor.kind === "person") return actor.id;
  return ensurePerson(tx, { kind: actor.kind, name: nameActor(actor) });
}
