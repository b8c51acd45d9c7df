import { expect, test } from "vitest";
import { extractSignatures } from "@/domain/signatures/extract-signatures";
import { createRandom, times } from "../random";
import { makeBug, makeCorpus } from "./corpus";
import { makeLogLine } from "./log-lines";
import { COMMON_WORD } from "./words";

const SIZE = 1000;
const bugs = [...makeCorpus(SIZE)];

test("a bug can be made again without the others", () => {
  const { summary, description } = makeBug(700, SIZE);
  expect(bugs[699]).toMatchObject({ number: 700, summary, description });
});

test("most bugs are closed and hold the common word, with five comments each", () => {
  const closed = bugs.filter(({ status }) => status === "CLOSED");
  const holders = bugs.filter((bug) => JSON.stringify(bug).includes(` ${COMMON_WORD} `));
  expect(closed.length / SIZE).toBeGreaterThan(0.9);
  expect(holders.length / SIZE).toBeGreaterThan(0.8);
  expect(bugs.flatMap(({ comments }) => comments).length / SIZE).toBeCloseTo(5, 0);
});

test("a fault is logged differently each time, and keeps its signature", () => {
  const random = createRandom(1);
  for (let fault = 0; fault < 50; fault++) {
    const lines = times(2, () => makeLogLine(random, fault));
    const [first, second] = lines.map((line) => extractSignatures(line).map(({ hash }) => hash));
    expect(lines[0]).not.toBe(lines[1]);
    expect(first).toHaveLength(1);
    expect(second).toEqual(first);
  }
});
