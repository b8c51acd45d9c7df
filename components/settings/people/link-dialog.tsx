import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Dialog, DialogFooter } from "@/components/ui/dialog";
import { formatDateTime } from "@/components/ui/format";
import type { PasswordLink } from "@/contract/accounts";
import { CopyBox } from "../copy-box";

export function LinkDialog({
  link,
  onClose,
}: {
  link: PasswordLink;
  onClose: () => void;
}): ReactNode {
  const { account, url, expiresAt, mail } = link;
  const whatNext = {
    sent: `It was mailed to ${account.email}. You can also pass it on yourself.`,
    failed: `The mail could not be sent, so pass this link on to ${account.email} yourself.`,
    "not-configured": `Pass this link on to ${account.email}.`,
  };
  return (
    <Dialog
      title={account.invited ? "Invitation link" : "Password reset link"}
      description={whatNext[mail]}
      onClose={onClose}
    >
      <CopyBox label="Link" value={url} />
      <p className="text-muted mt-3 text-xs">
        Whoever opens it chooses the password. It works once, until {formatDateTime(expiresAt)}, and
        is not shown again.
      </p>
      <DialogFooter>
        <Button variant="primary" autoFocus onClick={onClose}>
          Done
        </Button>
      </DialogFooter>
    </Dialog>
  );
}
