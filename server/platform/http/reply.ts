import type { IncomingMessage, ServerResponse } from "node:http";

const RETRY_SECONDS = 3;

export function replyJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "content-type": "application/json", "cache-control": "no-store" });
  response.end(JSON.stringify(body));
}

/** A 503: for a browser, a page that reloads itself; for a script, the API's error. */
export function replyDatabaseLost(request: IncomingMessage, response: ServerResponse): void {
  const message = "Fixline cannot reach its database. It keeps trying, so try again shortly.";
  response.setHeader("retry-after", RETRY_SECONDS);
  if (!request.headers.accept?.includes("text/html")) {
    replyJson(response, 503, {
      defined: false,
      code: "DATABASE_UNAVAILABLE",
      status: 503,
      message,
    });
    return;
  }
  response.writeHead(503, {
    "content-type": "text/html; charset=utf-8",
    "cache-control": "no-store",
    refresh: String(RETRY_SECONDS),
  });
  response.end(`<!doctype html>
<html lang="en">
  <meta name="viewport" content="width=device-width" />
  <meta name="color-scheme" content="light dark" />
  <title>Unavailable · Fixline</title>
  <main style="font: 15px/1.5 system-ui; max-width: 28rem; margin: 20vh auto; padding: 1rem">
    <h1 style="font-size: 1.25rem">Back in a moment</h1>
    <p>Fixline cannot reach its database. This page reloads by itself once it can.</p>
  </main>
</html>`);
}
