import { ReadableStream } from "node:stream/web";

/** Takes a piece only when the last has been sent, so that a slow client costs no memory. */
export function streamResponse(
  pieces: AsyncIterable<string | Uint8Array>,
  headers: Record<string, string>,
): Response {
  async function* encode(): AsyncIterable<Uint8Array> {
    for await (const piece of pieces) yield typeof piece === "string" ? Buffer.from(piece) : piece;
  }
  return new Response(ReadableStream.from(encode()) as BodyInit, { headers });
}
