import { type ReactNode, useState } from "react";
import { readingOfPart } from "@/components/text/reading";
import { RichText } from "@/components/text/rich-text";
import { Dialog } from "@/components/ui/dialog";
import { forgetKept } from "@/components/ui/use-kept-state";
import type { ActionDialogProps } from "./action-footer";
import { draftKeyOf } from "./verification-draft";
import { VerifyForm } from "./verify-form";

export function VerifyDialog({ bug, onClose }: ActionDialogProps): ReactNode {
  const [key] = useState(() => draftKeyOf(bug));
  function discard(): void {
    forgetKept(key);
    onClose();
  }
  return (
    <Dialog size="lg" title={`Verify bug ${bug.id}`} description={bug.summary} onClose={discard}>
      {bug.expected && (
        <div className="bg-subtle mb-3 rounded-lg border px-3 py-2">
          <p className="text-muted text-xs">Expected result</p>
          <RichText text={bug.expected} {...readingOfPart(bug, "expected")} />
        </div>
      )}
      <VerifyForm bug={bug} onVerified={onClose} onCancel={discard} />
    </Dialog>
  );
}
