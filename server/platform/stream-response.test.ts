import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { streamResponse } from "./stream-response";

test("reads no further than the client, and lets go when the client does", async () => {
  const source = { taken: 0, closed: false };
  async function* pieces() {
    try {
      while (++source.taken < 100) yield Buffer.alloc(512 * 1024);
    } finally {
      source.closed = true;
    }
  }
  const reader = streamResponse(pieces(), {}).body?.getReader();
  await reader?.read();
  await setTimeout(20);
  await reader?.cancel();
  expect(source).toEqual({ taken: 1, closed: true });
});
