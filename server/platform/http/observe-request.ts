import type { IncomingMessage, ServerResponse } from "node:http";
import { log } from "../log";
import { requestSeconds } from "../metrics";
import { maskPath, nameRoute } from "./route-name";

/** Logs and counts the request once it has been answered. */
export function observeRequest(
  request: IncomingMessage,
  response: ServerResponse,
  path: string,
): void {
  const started = performance.now();
  const { method = "GET" } = request;
  response.once("finish", () => {
    const ms = performance.now() - started;
    const status = response.statusCode;
    requestSeconds.observe({ method, route: nameRoute(path, status), status }, ms / 1000);

    const level = status >= 500 ? "warn" : "debug";
    if (!log.isLevelEnabled(level)) return;
    const client = request.headers["x-forwarded-for"];
    log[level]({ method, path: maskPath(path), status, ms: Math.round(ms), client }, "request");
  });
}
