import { isFixlineError } from "@/domain/errors";

/** Why the versions in the address cannot be compared, to be shown beside the form. */
export function readRefusal(error: unknown): string {
  if (isFixlineError(error) && ["malformed", "refused"].includes(error.kind)) return error.message;
  throw error;
}
