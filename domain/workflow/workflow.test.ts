import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { STATUSES } from "@/domain/bugs/vocabulary";
import { RESOLUTION_RULES } from "./resolutions";
import { WORKFLOW } from "./workflow";

const manual = readFileSync("docs/workflow.md", "utf8");

/** The usual way through, which is each status's next action. */
function drawWorkflow() {
  const arrows = STATUSES.flatMap((status) => {
    const { next, to, verifiable } = WORKFLOW[status];
    return [
      next.kind === "move" && `${status} --> ${next.to}`,
      verifiable && `${status} -- passes --> VERIFIED`,
      next.kind === "verify" && `${status} -. fails .-> ASSIGNED`,
      to.includes("RELEASE_PENDING") && `${status} --> RELEASE_PENDING`,
      next.kind === "close" && `${status} --> CLOSED`,
      next.kind === "reopen" && `${status} -. reopened .-> NEW`,
    ];
  });
  const boxes = STATUSES.map((status) => `${status}["${WORKFLOW[status].label}<br>${status}"]`);
  return ["flowchart LR", ...[...boxes, ...arrows].filter(Boolean).map((line) => `  ${line}`)].join(
    "\n",
  );
}

test("the manual's diagram is the table's", () => {
  expect(/```mermaid\n(.*?)\n```/s.exec(manual)?.[1]).toBe(drawWorkflow());
});

test("the manual names every resolution", () => {
  expect(Object.keys(RESOLUTION_RULES).filter((name) => !manual.includes(`\`${name}\``))).toEqual(
    [],
  );
});
