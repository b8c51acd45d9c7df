import type { PasswordLink } from "@/contract/accounts";
import type { Actor } from "@/domain/permissions/actor";
import type { IssuedLink } from "./password-links";

export async function deliverLink(
  { account, path, expiresAt }: IssuedLink,
  { origin }: { origin: string; sender: Actor },
): Promise<PasswordLink> {
  return {
    account,
    url: origin + path,
    expiresAt: expiresAt.toISOString(),
    mail: "not-configured",
  };
}
