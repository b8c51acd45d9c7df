import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { tryStorage } from "@/components/ui/try-storage";

/** The writes that would add a second bug, comment or record if they were repeated. */
const ADDING_WRITES = new Set([
  "bugs.file",
  "bugs.clone",
  "bugs.backport",
  "bugs.transition",
  "bugs.verify",
  "bugs.bulkEdit",
  "reports.file",
  "comments.add",
  "advisories.create",
  "clusters.add",
]);

/** The keys of the writes that have not been seen to succeed, by a hash of what was sent. */
const unanswered = new Map<string, string>();

/**
 * Sends an adding write with an Idempotency-Key, and with the same one until it succeeds. So
 * trying again after a lost answer, even after a reload, gets that answer and adds nothing.
 */
export async function sendOnce(
  request: Request,
  init: RequestInit,
  procedure: readonly string[],
): Promise<Response> {
  if (!ADDING_WRITES.has(procedure.join("."))) return fetch(request, init);
  const sent = utf8ToBytes(request.url + (await request.clone().text()));
  const name = `fixline.unanswered.${bytesToHex(sha256(sent))}`;
  const key =
    unanswered.get(name) ?? tryStorage(() => sessionStorage.getItem(name)) ?? makeIdempotencyKey();
  unanswered.set(name, key);
  tryStorage(() => sessionStorage.setItem(name, key));

  request.headers.set("idempotency-key", key);
  const response = await fetch(request, init);
  if (response.ok) {
    // The connection can still break in the middle of the answer.
    await response.clone().arrayBuffer();
    unanswered.delete(name);
    tryStorage(() => sessionStorage.removeItem(name));
  }
  return response;
}

/** Not `crypto.randomUUID`, which a page served over plain HTTP lacks. */
export function makeIdempotencyKey(): string {
  return bytesToHex(randomBytes(16));
}
