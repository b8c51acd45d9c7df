import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";
import { isLoopback } from "./loopback";

const LOCAL_HEADER = "x-fixline-local";
const PROXY_HEADERS = ["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-real-ip"];

export interface Network {
  /** Whether anyone but this machine's own users may reach the server. */
  exposed: boolean;
  trustedProxies: number;
  publicUrl: string | undefined;
}

/**
 * Overwrites the forwarding headers with what can be believed, before anything else reads them.
 * From here on X-Forwarded-For holds one address: the client's.
 */
export function identifyClient(headers: IncomingHttpHeaders, peer: string, network: Network): void {
  const viaProxy = PROXY_HEADERS.some((name) => name in headers);
  const local = !network.exposed && !viaProxy && namesLoopback(headers.host);
  const trusted = (name: string): string[] =>
    network.trustedProxies ? splitList(headers[name]).slice(-network.trustedProxies) : [];

  const [forwardedFor = ""] = trusted("x-forwarded-for");
  const host = trusted("x-forwarded-host")[0] ?? headers.host;
  const secure =
    trusted("x-forwarded-proto")[0] === "https" || network.publicUrl === `https://${host}`;

  headers["x-forwarded-for"] = isIP(forwardedFor) ? forwardedFor : peer.replace(/^::ffff:/, "");
  headers["x-forwarded-host"] = host;
  headers["x-forwarded-proto"] = secure ? "https" : "http";
  headers[LOCAL_HEADER] = String(local);
}

export function getClientAddress(headers: Pick<Headers, "get">): string {
  return headers.get("x-forwarded-for") ?? "unknown";
}

/** The origin that the client asked for. A route's `request.url` names the listening address. */
export function getRequestOrigin(headers: Pick<Headers, "get">): string {
  const host = headers.get("x-forwarded-host") ?? headers.get("host");
  return `${headers.get("x-forwarded-proto") ?? "http"}://${host}`;
}

/**
 * Whether the caller must be on this machine: the server is not exposed, no proxy passed the
 * request on, and it named a loopback host (which a page that rebinds its own DNS name cannot).
 */
export function isLocalRequest(headers: Pick<Headers, "get">): boolean {
  return headers.get(LOCAL_HEADER) === "true";
}

function namesLoopback(host: string | undefined): boolean {
  return isLoopback(host?.replace(/:\d+$/, "") ?? "");
}

function splitList(header: string | string[] | undefined): string[] {
  return [header ?? []].flat().flatMap((value) => value.split(",").map((item) => item.trim()));
}
