import {
  type NamedPerson,
  knownAs,
  personKey,
  personRow,
} from "@/server/access/people/ensure-person";
import type { Transaction } from "@/server/platform/database/database";
import { insertRows } from "@/server/platform/database/dialect/insert-rows";
import { inBatches } from "@/server/platform/in-batches";
import { matchName } from "@/server/tracking/products/find-by-name";
import { UNKNOWN_PERSON } from "./write-options";

/** Each is a parameter twice. */
const KEYS_AT_ONCE = 450;

/** The id of someone who was ensured, or of "Unknown" for nobody. */
export type PersonIds = (person: NamedPerson | undefined) => number;

export interface Place {
  product: string;
  component: string;
}
export type PlaceIds = (place: Place) => { productId: number; componentId: number };

/** Finds or adds people. They get no account, so they cannot sign in until they are invited. */
export async function ensurePeople(
  tx: Transaction,
  mentioned: (NamedPerson | undefined)[],
  sample = false,
): Promise<PersonIds> {
  const people = new Map<string, NamedPerson>();
  for (const person of mentioned.map((one) => one ?? UNKNOWN_PERSON)) {
    const key = personKey(person);
    // A mention by address alone gives way to one with a name.
    if (!people.has(key) || person.name !== person.email) people.set(key, person);
  }
  const ids = new Map<string, number>();
  const lookUp = async (keys: string[]) => {
    for (const batch of inBatches(keys, KEYS_AT_ONCE)) {
      const rows = await tx.person.findMany({
        where: knownAs(batch),
        select: { id: true, key: true, formerKey: true },
      });
      for (const { id, key, formerKey } of rows) ids.set(key, id).set(formerKey ?? key, id);
    }
  };
  await lookUp([...people.keys()]);
  const added = [...people]
    .filter(([key]) => !ids.has(key))
    .map(([, person]) => ({ ...personRow(person), sample }));
  await insertRows(tx, "Person", added);
  await lookUp(added.map(({ key }) => key));
  return (person = UNKNOWN_PERSON) => mustHave(ids, personKey(person));
}

/** Finds or adds products and components. A name in another case is the same one. */
export async function ensurePlaces(
  tx: Transaction,
  places: Place[],
  sample = false,
): Promise<PlaceIds> {
  const keyOf = ({ product, component }: Place) => `${product}\n${component}`.toLowerCase();
  const products = await tx.product.findMany({ select: { id: true, name: true } });
  const ids = new Map<string, ReturnType<PlaceIds>>();
  for (const name of new Set(places.map((place) => place.product))) {
    let product = matchName(products, name);
    if (!product) products.push((product = await tx.product.create({ data: { name, sample } })));
    const productId = product.id;
    const components = await tx.component.findMany({
      where: { productId },
      select: { id: true, name: true },
    });
    for (const place of places) {
      if (place.product !== name || ids.has(keyOf(place))) continue;
      const component =
        matchName(components, place.component) ??
        (await tx.component.create({ data: { productId, name: place.component } }));
      ids.set(keyOf(place), { productId, componentId: component.id });
    }
  }
  return (place) => mustHave(ids, keyOf(place));
}

function mustHave<Value>(map: Map<string, Value>, key: string): Value {
  const value = map.get(key);
  if (value === undefined) throw new Error("An import used a name that it had not looked up.");
  return value;
}
