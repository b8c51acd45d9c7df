import { notFound } from "next/navigation";
import { id } from "@/contract/common";
import { isFixlineError } from "@/domain/errors";

/** For a page: shows "not found" when the operation finds nothing that the viewer may see. */
export async function orNotFound<Result>(reading: Promise<Result>): Promise<Result> {
  try {
    return await reading;
  } catch (error) {
    if (isFixlineError(error) && error.kind === "not-found") notFound();
    throw error;
  }
}

/** The number in a page's path. Anything else names no page. */
export function idOrNotFound(segment: string): number {
  return id.safeParse(segment).data ?? notFound();
}
