import { expect, test } from "vitest";
import type { Product } from "@/contract/products";
import { placeBug } from "./place-bug";
import { suggestPlaces } from "./suggest-places";

const product = (name: string, components: string[]) =>
  ({ name, components: components.map((name) => ({ name })) }) as Product;
const PRODUCTS = [product("Small", ["Etcd", "Storage"]), product("Large", [..."ABCDEFGHIJ"])];

function suggest(product: string, component: string, similar: string[] = []) {
  const place = placeBug(PRODUCTS, { product, component }, null);
  const bugs = similar.map((component) => ({ product: "Large", component }));
  return suggestPlaces(PRODUCTS, place, bugs).map(({ component }) => component);
}

test("offers nothing once the draft has its place", () => {
  expect(suggest("Small", "Etcd", ["C"])).toEqual([]);
});

test("offers a small product's components, after those of similar bugs", () => {
  expect(suggest("Small", "", ["C"])).toEqual(["C", "Etcd", "Storage"]);
});

test("offers of a large product only what there is a reason for", () => {
  expect(suggest("Large", "")).toEqual([]);
  expect(suggest("Large", "", ["J"])).toEqual(["J"]);
});

test("finds the report's component in another product", () => {
  expect(suggest("Elsewhere", "storage")).toEqual(["Storage"]);
});
