import { getRequestOrigin } from "../http/client";
import { getSettings } from "../settings";

/** Where a link that leaves this browser should point. */
export function getPublicOrigin(headers: Pick<Headers, "get">): string {
  return getSettings().publicUrl ?? getRequestOrigin(headers);
}
