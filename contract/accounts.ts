import { z } from "zod";
import { ROLES } from "@/domain/bugs/vocabulary";
import { api, id, listOf, name, paging, shortText, timestamp } from "./common";
import { person } from "./people";

const role = z.enum(ROLES);

const account = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  role,
  active: z.boolean(),
  invited: z.boolean().describe("Has no password yet, and has never signed in."),
  lastSignInAt: timestamp.nullable(),
});
export type Account = z.infer<typeof account>;

const passwordLink = z.object({
  account,
  url: z.string().describe("Whoever opens it chooses the account's password. It works once."),
  expiresAt: timestamp,
  mail: z.enum(["sent", "failed", "not-configured"]),
});
export type PasswordLink = z.infer<typeof passwordLink>;

const invitation = z.strictObject({
  email: name,
  role,
  name: name.optional(),
  personId: id
    .optional()
    .describe("An imported person, known by name alone, whose address this is."),
});
export type Invitation = z.infer<typeof invitation>;

const search = z.object({ q: shortText.default(""), ...paging });
export type PeopleSearch = z.infer<typeof search>;

const tags = ["Accounts"];

export const accountsContract = {
  list: api
    .route({ method: "GET", path: "/accounts", tags, summary: "List the accounts" })
    .input(search)
    .output(listOf(account)),
  uninvited: api
    .route({
      method: "GET",
      path: "/accounts/uninvited",
      tags,
      summary: "List the people who are named on bugs but have no account",
    })
    .input(search)
    .output(listOf(person)),
  invite: api
    .route({ method: "POST", path: "/accounts", tags, summary: "Invite someone" })
    .input(invitation)
    .output(passwordLink),
  edit: api
    .route({
      method: "PATCH",
      path: "/accounts/{id}",
      tags,
      summary: "Change an account's role, or deactivate it",
    })
    .input(z.strictObject({ id: z.uuid(), role: role.optional(), active: z.boolean().optional() }))
    .output(account),
  renewLink: api
    .route({
      method: "POST",
      path: "/accounts/{id}/password-link",
      tags,
      summary: "Make a link to reset a password, or a new invitation",
    })
    .input(z.object({ id: z.uuid() }))
    .output(passwordLink),
};
