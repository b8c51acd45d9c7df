import { formatDateTime } from "@/components/ui/format";
import type { PasswordLink } from "@/contract/accounts";
import type { Secret } from "../shown-once-dialog";

export function describeLink({ account, url, expiresAt, mail }: PasswordLink): Secret {
  const whatNext = {
    sent: `It was mailed to ${account.email}. You can also pass it on yourself.`,
    failed: `The mail could not be sent, so pass this link on to ${account.email} yourself.`,
    "not-configured": `Pass this link on to ${account.email}.`,
  };
  return {
    title: account.invited ? "Invitation link" : "Password reset link",
    description: whatNext[mail],
    label: "Link",
    value: url,
    note: `Whoever opens it chooses the password. It works once, until ${formatDateTime(expiresAt)}, and is not shown again.`,
  };
}
