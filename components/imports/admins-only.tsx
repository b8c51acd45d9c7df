import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { PageHeader } from "@/components/ui/page";
import { EmptyState } from "@/components/ui/states";

export function AdminsOnly(): ReactNode {
  return (
    <>
      <PageHeader title="Import" />
      <EmptyState
        icon={Lock}
        title="Only an admin may import"
        description="To bring in a single report, paste it on the New bug page."
      />
    </>
  );
}
