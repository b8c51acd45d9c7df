import { toast } from "sonner";
import type { Redactions } from "@/contract/common";
import { describeFindings } from "@/domain/redaction/findings";

/** Tells the author which credentials were taken out of what they just saved. */
export function tellRedactions(redactions: Redactions): void {
  if (redactions.length === 0) return;
  toast.warning(`Redacted ${describeFindings(redactions)} before saving`, {
    description: "The rest of the text was kept.",
    duration: 12_000,
  });
}
