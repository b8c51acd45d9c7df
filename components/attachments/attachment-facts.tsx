import { Lock, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { formatBytes } from "@/components/ui/format";
import { RelativeTime } from "@/components/ui/relative-time";
import type { Attachment } from "@/contract/attachments";

export function contentHref({ id }: Attachment): string {
  return `/api/v1/attachments/${id}/content`;
}

export function AttachmentFacts({ attachment }: { attachment: Attachment }): ReactNode {
  return (
    <span className="text-muted inline-flex flex-wrap items-center gap-x-2 gap-y-1 text-xs">
      <span>
        {formatBytes(attachment.size)}, by {attachment.author.name},{" "}
        <RelativeTime date={attachment.createdAt} />
      </span>
      {attachment.private && (
        <Badge tone="warning">
          <Lock /> Private
        </Badge>
      )}
      {attachment.kind !== "text" && (
        <Badge title="Only text can be checked.">
          <TriangleAlert /> Not checked for secrets
        </Badge>
      )}
    </span>
  );
}
