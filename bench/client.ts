import { Agent, type IncomingMessage, request } from "node:http";
import { buffer } from "node:stream/consumers";

const TIMEOUT_MS = 60_000;
const agent = new Agent({ keepAlive: true });

export interface Call {
  path: string;
  /** Makes it a POST of this JSON. */
  body?: object;
  /** Text that a right answer holds, so that an empty or a sign-in page is never timed. */
  expect?: string;
}

/** Sends a call and reads the whole answer. Resolves with the milliseconds that took. */
export type Send = (call: Call) => Promise<number>;

/** Built on node:http, since `fetch` would add about a millisecond of its own to every figure. */
export function createClient(origin: string, credentials: Record<string, string>): Send {
  return async ({ path, body, expect = "" }) => {
    const method = body ? "POST" : "GET";
    const headers = { ...credentials, ...(body && { "content-type": "application/json" }) };
    const options = { method, headers, agent, signal: AbortSignal.timeout(TIMEOUT_MS) };
    const start = performance.now();
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request(origin + path, options, resolve)
        .on("error", reject)
        .end(body && JSON.stringify(body));
    });
    const answer = await buffer(response);
    const milliseconds = performance.now() - start;
    const { statusCode = 0 } = response;
    if (statusCode < 300 && answer.includes(expect)) return milliseconds;
    const fault = statusCode < 300 ? `without "${expect}"` : `with ${statusCode}`;
    throw new Error(`${method} ${origin}${path} answered ${fault}: ${answer.subarray(0, 200)}`);
  };
}

/** The Cookie header of a browser that has had this response. */
export function cookiesOf(response: Response): string {
  const cookies = response.headers.getSetCookie().map((line) => line.split(";")[0] ?? "");
  return [...new Map(cookies.map((cookie) => [cookie.split("=")[0], cookie])).values()].join("; ");
}
