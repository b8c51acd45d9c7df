import type { Invitation, PasswordLink } from "@/contract/accounts";
import { notFound, refused } from "@/domain/errors";
import { requireAdmin } from "@/domain/permissions/permissions";
import type { Context } from "@/server/platform/context";
import type { Transaction } from "@/server/platform/database/database";
import { insertAccount, normalizeEmail } from "./create-account";
import { deliverLink } from "./deliver-link";
import { issuePasswordLink } from "./password-links";
import { readAccount } from "./read-account";

/** Adds an account without a password. `origin` starts the link with which one is chosen. */
export async function invite(
  { db, actor }: Context,
  { personId, ...invitation }: Invitation,
  origin: string,
): Promise<PasswordLink> {
  requireAdmin(actor, "invite people");
  const link = await db.write(async (tx) => {
    if (personId) await giveAddress(tx, personId, normalizeEmail(invitation.email));
    const { id } = await insertAccount(tx, invitation);
    return issuePasswordLink(tx, await readAccount(tx, id));
  });
  return deliverLink(link, { origin, sender: actor });
}

/** The old password keeps working until the link is used. */
export async function renewPasswordLink(
  { db, actor }: Context,
  id: string,
  origin: string,
): Promise<PasswordLink> {
  requireAdmin(actor, "reset passwords");
  const link = await db.write(async (tx) => {
    const account = await readAccount(tx, id);
    if (!account.active) throw refused("ACCOUNT_INACTIVE", `Reactivate ${account.email} first.`);
    return issuePasswordLink(tx, account);
  });
  return deliverLink(link, { origin, sender: actor });
}

/** So that the account is the imported person's own, with what they reported and wrote. */
async function giveAddress(tx: Transaction, id: number, email: string): Promise<void> {
  const person = await tx.person.findUnique({ where: { id, kind: "person" } });
  if (!person) throw notFound(`Person ${id}`);
  if (person.email === email) return;
  if (person.email) throw refused("OTHER_ADDRESS", `${person.name} is known as ${person.email}.`);
  const holder = await tx.person.findUnique({ where: { key: email } });
  if (holder) throw refused("ADDRESS_TAKEN", `${email} is the address of ${holder.name}.`);
  await tx.person.update({ where: { id }, data: { key: email, email, formerKey: person.key } });
}
