import { expect, test } from "vitest";
import { suggestBackports } from "./suggest-backports";

const KNOWN = {
  targetReleases: ["4.8.0", "4.12.0", "4.11.0", "4.10.z", "4.7.x", "backlog"],
  versions: ["4.9.3", "1.21.4"],
};

test("offers the older streams that the family lacks, newest first", () => {
  expect(suggestBackports("4.11", ["4.11", "4.10"], KNOWN)).toEqual(["4.9.z", "4.8.z", "4.7.x"]);
});

test("offers the newest few to a bug that has no stream", () => {
  expect(suggestBackports(null, [], KNOWN)).toEqual(["4.12.z", "4.11.z", "4.10.z"]);
});

test("offers the stream before, though no bug names it yet", () => {
  expect(suggestBackports("4.7", [], KNOWN)).toEqual(["4.6.z"]);
  expect(suggestBackports("2024.1", [], KNOWN)).toEqual([]);
});
