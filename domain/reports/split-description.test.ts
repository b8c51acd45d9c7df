import { expect, test } from "vitest";
import { splitDescription } from "./split-description";

test.each([
  "1. Drain the node\n2. Reboot it",
  "1.Drain the node\n\n2.Reboot it\n3.",
  "1) Drain the node 2) Reboot it",
  "1. Drain the node\n1. Reboot it",
  "Step 1: Drain the node\nStep 2: Reboot it",
  "(a) Drain the node (b) Reboot it",
  "- Drain the node\n- Reboot it",
  "* Drain the node * Reboot it",
  "Drain the node\nReboot it",
  "{code:none}\n    1. Drain the node\n    2. Reboot it\n{code}",
])("splits the steps %j", (steps) => {
  expect(splitDescription(`Steps to reproduce:\n${steps}`)).toEqual({
    steps: ["Drain the node", "Reboot it"],
  });
});

test("keeps what belongs to a step with it", () => {
  const first = "Upgrade to 4.2. Apply:\n- name: one\n- name: two";
  const second = "Scale to 3. Expected result: three pods";
  expect(
    splitDescription(`Steps:\n1. ${first}\n2. ${second}\n3. Wait\nExpected results: calm`),
  ).toEqual({
    steps: [first, second, "Wait"],
    expected: "calm",
  });
});

test.each([
  "EXPECTED RESULTS: calm",
  "**Expected behavior**\ncalm",
  "**What you expected to happen**:\ncalm",
  "*Expected Result:* calm",
  "## Expected behaviour\n<!-- Say what you hoped for -->\ncalm",
  "h2. Expected\ncalm",
  "Expected result\n---------------\ncalm",
  "[Expected results]\ncalm",
  "What did you expect to happen?\ncalm",
  "expected: calm",
])("knows the heading in %j", (section) => {
  expect(splitDescription(`It storms.\n\n${section}`)).toEqual({
    description: "It storms.",
    expected: "calm",
  });
});

test.each([
  "Name: web\nDescription: The shop's front\nEnvironment:\n  MODE: fast",
  "The expected result: was never written down.",
  "action_result = run(NODE_LOG_DIR)",
  "expected:<1> but was:<0>",
  "> Steps to Reproduce:\n> 1. Quoted from elsewhere",
  "```\nActual results: printed by a test\n```",
])("finds no heading in %j", (description) => {
  expect(splitDescription(description)).toEqual({ description });
});

test.each([
  "### Describe the bug It storms, and has since the last upgrade of the cluster. ### Steps to reproduce 1. Drain 2. Reboot ### Expected behavior calm",
  "It storms, and has since the last upgrade of the cluster. *Steps to Reproduce:* # Drain # Reboot *Expected results:* calm",
  "Description ====== It storms, and has since the last upgrade of the cluster. Steps to reproduce ====== * Drain * Reboot Expected result ====== calm",
])("reads markup that lost its line ends: %j", (text) => {
  expect(splitDescription(text)).toEqual({
    description: "It storms, and has since the last upgrade of the cluster.",
    steps: ["Drain", "Reboot"],
    expected: "calm",
  });
});

test("finds steps that were given as the answer to how reproducible it is", () => {
  expect(splitDescription("How reproducible:\nAlways\n1. Drain\n2. Reboot")).toEqual({
    reproducibility: "Always",
    steps: ["Drain", "Reboot"],
  });
});

test.each(["\n\n", " "])("reads bold headings that are set apart by %j", (gap) => {
  const parts = ["**Summary**", "The belt stops.", "**Version**", "4.2.1", "**How reproducible**"];
  const text = [...parts, "Always", "**Log bundle**", "Attached"].join(gap);
  expect(splitDescription(text)).toEqual({
    description: "The belt stops.",
    environment: "4.2.1",
    reproducibility: "Always",
    additionalInfo: "Log bundle: Attached",
  });
});

test("reads Neutron's template", () => {
  const text =
    "High level description: no route\nStep-by-step reproduction steps:\n1. Add\n2. Ping";
  expect(splitDescription(text)).toEqual({ description: "no route", steps: ["Add", "Ping"] });
});

test("leaves the bold name of a button in its step", () => {
  const { steps } = splitDescription("**Steps to reproduce**\n1. Open **Logs** again\n2. Wait");
  expect(steps).toEqual(["Open **Logs** again", "Wait"]);
});
