import { expect, test } from "vitest";
import { extractSignatures } from "../extract-signatures";

const fault = "ledger did not open";
const templates = (text: string) => extractSignatures(text).map(({ template }) => template);

test.each([
  `2025-02-03 14:07:09 41 [ERROR] ${fault}`,
  `2025-02-03  4:07:09 0 [ERROR] ${fault}`,
  `2025-02-03T14:07:09.1Z 0 [ERROR] [MY-010119] ${fault}`,
  `2025-02-03 14:07:09.551 UTC [310] FATAL:  ${fault}`,
  `2025-02-03 14:07:09.551+01:00 [error] <0.871.0> ${fault}`,
  `[Mon Feb 03 14:07:09.551 2025] [wsgi:error] [pid 8] [client 192.0.2.4:801] ${fault}`,
  `2025-02-03 14:07:09.551+0000: 77: error : virLedgerOpen:52 : ${fault}`,
  `2025-02-03 14:07:09.551 [ERROR][61] felix/ledger.go 30: ${fault}`,
  `2025-02-03 14:07:09,551 - util.py[ERROR]: ${fault}`,
  `+lib/ledger:die:20  [ERROR] /opt/stack/lib/ledger:44 ${fault}`,
  `<11>1 2025-02-03T14:07:09Z pebble-1 ledger 5 - - ERROR ${fault}`,
  `\t[ERROR Ledger-1]: ${fault}`,
  `2025-02-03 14:07:09.5 | 525400aa-0000-1111-2222-000000000abc |   FATAL | Open it | pebble-1 | error={"msg": "${fault}"}`,
])("takes the header off %s", (line) => {
  expect(templates(line)).toEqual([fault]);
});

test.each([
  "kernel: nf_conntrack: table full, dropping packet",
  "[  410.000017] watchdog: BUG: soft lockup - CPU#1 stuck for 31s!",
  "Feb  3 14:07:09 pebble-1 kernel: task ledger blocked for more than 240 seconds.",
])("finds the kernel's complaint in %s", (line) => {
  expect(templates(line)).toHaveLength(1);
});
