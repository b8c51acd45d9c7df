import { Server } from "lucide-react";
import type { ReactNode } from "react";
import { CodeBlock } from "@/components/ui/code-block";
import { EmptyState } from "@/components/ui/states";

const COMMAND = `fixline deployment add --cluster "$CLUSTER" \\
  --product "$PRODUCT" --version "$VERSION" --outcome passed`;

export function NoClusters({ q, retired }: { q: string; retired: boolean }): ReactNode {
  if (q || retired) {
    const [title, description] = q
      ? ["No cluster has those words", "Try fewer, or the other tab."]
      : ["No cluster is retired", "Retire one on its page, and it no longer counts for any bug."];
    return <EmptyState icon={Server} title={title} description={description} />;
  }
  return (
    <div className="mx-auto max-w-2xl px-4 pb-12">
      <EmptyState
        icon={Server}
        title="See which clusters a bug reaches"
        description="A cluster appears here once a deployment, a recorded diagnosis or an alert names it."
        className="pb-6"
      />
      <CodeBlock text={COMMAND} isCommand />
    </div>
  );
}
