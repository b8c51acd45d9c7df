import { toast } from "sonner";
import { formatCount } from "@/components/ui/format";
import type { Redactions } from "@/contract/common";

/** Tells the author which credentials were taken out of what they just saved. */
export function tellRedactions(redactions: Redactions): void {
  if (redactions.length === 0) return;
  const total = redactions.reduce((sum, { count }) => sum + count, 0);
  const kinds = redactions.map(({ kind }) => kind.replaceAll("-", " ")).join(", ");
  toast.warning(`${formatCount(total, "secret")} redacted before saving`, {
    description: `Replaced: ${kinds}. The text around ${total === 1 ? "it" : "them"} was kept.`,
    duration: 12_000,
  });
}
