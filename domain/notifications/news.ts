import { REPORT_TEXTS } from "@/domain/bugs/fields";
import type { FieldChange } from "@/domain/bugs/find-conflicts";

const HOUSEKEEPING: readonly string[] = ["watchers", "purged", "publishedComment"];
const LONG_FIELDS: readonly string[] = [...REPORT_TEXTS, "steps"];

/** Whether a change is worth a person's attention. Webhooks get the others too. */
export function isNews({ field }: FieldChange): boolean {
  return !HOUSEKEEPING.includes(field);
}

/** A notification says that a part of the report was edited, and leaves the texts to the page. */
export function briefChange({ field, from, to }: FieldChange): FieldChange {
  return LONG_FIELDS.includes(field) ? { field, from: null, to: null } : { field, from, to };
}
