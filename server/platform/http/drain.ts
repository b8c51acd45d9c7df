import type { Server, ServerResponse } from "node:http";

/**
 * Follows the requests in flight. The function that it returns stops accepting connections, and
 * resolves once those requests have been answered.
 */
export function prepareDrain(server: Server): () => Promise<void> {
  const inFlight = new Set<ServerResponse>();
  let onIdle: (() => void) | undefined;

  server.on("request", (_request, response) => {
    inFlight.add(response);
    if (onIdle) response.shouldKeepAlive = false;
    response.once("close", () => {
      inFlight.delete(response);
      if (inFlight.size === 0) onIdle?.();
    });
  });

  return () =>
    new Promise((resolve) => {
      onIdle = resolve;
      server.close();
      for (const response of inFlight) response.shouldKeepAlive = false;
      if (inFlight.size === 0) resolve();
    });
}
