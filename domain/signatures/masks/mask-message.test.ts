import { expect, test } from "vitest";
import { identifyMessage } from "../identify-message";

const identities = (message: string, values: string[]) =>
  new Set(values.map((value) => identifyMessage(message.replace("§", value)).identity));

test.each([
  ["cannot resolve §", "api-int.pit.quarry", "console.apps.pit.quarry", "belt.quarry.pl"],
  ["certificate is valid for §, not belt", "pit, pit.default", "*.quarry.example"],
  ["0/9 nodes are available: § Insufficient stones", "9", "200"],
  ["killed process § (belt)", "17", "404"],
  ["belt died, oom_score_adj:§", "999", "-998"],
  ["unmounted volumes=[§]: gave up", "stones", "gravel sand"],
  ['gave up on pod "pit"/"§"', "belt", "sieve"],
  ["volume is already used by pod(s) §", "belt", "sieve, scale"],
  ["cannot reach the server on '§'", "ledger", "192.0.2.8"],
  ["UnknownHostException: §", "ledger", "ledger.pit.svc"],
  ["cannot bind on host § for now", "pebble", "pebble-2"],
  ["§: Permission denied (publickey)", "core@pebble", "ops@192.0.2.8"],
  ["§ may not weigh", "ada@quarry.example", "bo@pit.example"],
  ["§ may not weigh", "arn:aws:iam::1:user/ada", "arn:aws:sts::2:assumed-role/ci/run"],
  ["no disk in /resourceGroups/§/disks", "quarry", "pit"],
  ['error when creating "§": refused', "belt.yaml", "STDIN"],
  ['cannot patch "§" with kind Job', "belt", "sieve"],
  ["exceeded quota: §, sorry", "stones", "gravel"],
  ["cannot format §", "/dev/vdc", "/dev/xvdbf", "/dev/nvme2n1"],
  ["no entry for 'ops'@'§'", "pebble", "192.0.2.8"],
  ["no disk in datacenter §: sorry", "Quarry", "DC2"],
  ['cannot sync "§"', "quarry", "pit/belt"],
  ["not ready, reason: § nodes are down", "2", "7"],
  ["no device §", "tapfedcbafe-dc", "tap01234567-89"],
])("%s is one fault", (message, ...values) => {
  expect(identities(message, values).size).toBe(1);
});

test.each([
  ["curl: (§) gave up", "6", "35"],
  ["§ (HY000): no entry", "1130", "2002"],
  ["ledger failed: SQLSTATE §", "53300", "42501"],
  ["peer left, reason §", "3", "14"],
  ["§ stopped", "belt@east.service", "sieve@east.service"],
  ["cannot read /var/lib/nova/instances/§", "locks", "snapshots"],
])("%s is two faults", (message, ...values) => {
  expect(identities(message, values).size).toBe(2);
});
