import { expect, test } from "vitest";
import { maskPath, nameRoute } from "./route-name";

test("ids and tokens are masked", () => {
  expect(maskPath("/api/v1/bugs/1204/comments")).toBe("/api/v1/bugs/:id/comments");
  expect(maskPath("/invitation/Zk3vQ9xT1mWb7RcY")).toBe("/invitation/:id");
});

test("a route has a label of its own only once it has succeeded", () => {
  expect(nameRoute("/bugs/7", 404)).toBe("other");
  expect(nameRoute("/bugs/8", 200)).toBe("/bugs/:id");
  expect(nameRoute("/bugs/7", 404)).toBe("/bugs/:id");
});
