import { expect, test } from "vitest";
import { getClientAddress, getRequestOrigin, identifyClient, isLocalRequest } from "./client";

function identify(sent: Record<string, string>, network = {}, peer = "::ffff:127.0.0.1") {
  const headers = { host: "localhost:3000", ...sent };
  identifyClient(headers, peer, {
    exposed: false,
    trustedProxies: 0,
    publicUrl: undefined,
    ...network,
  });
  const seen = new Headers(headers);
  return {
    address: getClientAddress(seen),
    origin: getRequestOrigin(seen),
    local: isLocalRequest(seen),
  };
}

const FORWARDED = {
  "x-forwarded-for": "192.0.2.66, 198.51.100.7, 10.0.0.2",
  "x-forwarded-host": "bugs.example.org",
  "x-forwarded-proto": "https",
};

test.each(["localhost:3000", "127.0.0.1:3000", "[::1]:3000"])("a visit to %s is local", (host) => {
  expect(identify({ host })).toEqual({
    address: "127.0.0.1",
    origin: `http://${host}`,
    local: true,
  });
});

test("forwarding headers are ignored unless a proxy is declared, and end locality", () => {
  expect(identify(FORWARDED)).toEqual({
    address: "127.0.0.1",
    origin: "http://localhost:3000",
    local: false,
  });
});

test.each([
  [1, "10.0.0.2"],
  [2, "198.51.100.7"],
])("behind %i proxies the client is %s", (trustedProxies, address) => {
  const seen = identify(FORWARDED, { exposed: true, trustedProxies });
  expect(seen).toEqual({ address, origin: "https://bugs.example.org", local: false });
});

test("a public https address makes requests for its host secure", () => {
  const network = { exposed: true, publicUrl: "https://bugs.example.org" };
  expect(identify({ host: "bugs.example.org" }, network).origin).toBe("https://bugs.example.org");
});

test("nothing is local on an exposed server or under another name, whatever it claims", () => {
  const claim = { "x-fixline-local": "true" };
  expect(identify(claim, { exposed: true }).local).toBe(false);
  expect(identify({ ...claim, host: "127.0.0.1.example.org" }).local).toBe(false);
});
