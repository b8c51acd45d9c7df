import type { IncomingMessage, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { constants, createGzip } from "node:zlib";

const COMPRESSIBLE = /^text\/|json|xml/;
/** A weight of zero refuses it. */
const ACCEPTS_GZIP = /\bgzip\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/;

/**
 * Answers a request of Node's with a handler of the web's. The libraries that do this read the
 * headers as they arrived, and so would undo `identifyClient`.
 */
export async function bridgeRequest(
  request: IncomingMessage,
  response: ServerResponse,
  handle: (request: Request) => Promise<Response>,
): Promise<void> {
  const { status, headers, body } = await handle(toWebRequest(request, response));
  response.statusCode = status;
  for (const [name, value] of headers) response.appendHeader(name, value);
  if (!body) return void response.end();

  const chunks = body as unknown as AsyncIterable<Uint8Array>;
  const sending = startCompressing(request, response)
    ? // Flushed, so that an answer that comes in pieces also arrives so.
      pipeline(chunks, createGzip({ flush: constants.Z_SYNC_FLUSH }), response)
    : pipeline(chunks, response);
  await sending.catch((error: NodeJS.ErrnoException) => {
    // A client may leave whenever it likes.
    if (error.code !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
  });
}

function toWebRequest(request: IncomingMessage, response: ServerResponse): Request {
  const leaving = new AbortController();
  response.once("close", () => response.writableFinished || leaving.abort());
  const headers = new Headers();
  for (const [name, value = ""] of Object.entries(request.headers))
    headers.set(name, String(value));
  return new Request(`http://localhost${request.url}`, {
    method: request.method,
    headers,
    signal: leaving.signal,
    ...(request.method !== "GET" && { body: request as unknown as BodyInit, duplex: "half" }),
  });
}

function startCompressing(request: IncomingMessage, response: ServerResponse): boolean {
  if (!COMPRESSIBLE.test(String(response.getHeader("content-type")))) return false;
  response.appendHeader("vary", "accept-encoding");
  if (!ACCEPTS_GZIP.test(request.headers["accept-encoding"] ?? "")) return false;
  response.setHeader("content-encoding", "gzip").removeHeader("content-length");
  return true;
}
