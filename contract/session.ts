import { z } from "zod";
import { MAX_PASSWORD_LENGTH } from "@/domain/accounts/password-rules";
import { api, name, shortText } from "./common";

export const password = z.string().max(MAX_PASSWORD_LENGTH);
const token = z.string().max(100);

/** The output of a route that has nothing to say. It arrives as `{}`. */
export const nothing = z.unknown().describe("An empty object.");

const installation = z.strictObject({
  token: token.optional().describe("From the link that the server prints."),
  name,
  email: name,
  password,
  product: z.strictObject({ name, component: name }).optional(),
});
export type SetUp = z.infer<typeof installation>;

const tags = ["Signing in"];
const open = api.meta({ anonymous: true });

export const sessionContract = {
  signIn: open
    .route({ method: "POST", path: "/session", tags, summary: "Sign in, for a session cookie" })
    .input(z.strictObject({ email: shortText, password }))
    .output(nothing),
  signOut: open
    .route({ method: "DELETE", path: "/session", tags, summary: "Sign out" })
    .output(nothing),
  redeemLink: open
    .route({
      method: "POST",
      path: "/session/by-link",
      tags,
      summary: "Choose a password with an invitation or a reset link, and sign in",
    })
    .input(z.strictObject({ token, password, name: name.optional() }))
    .output(nothing),
  setUp: open
    .route({ method: "POST", path: "/setup", tags, summary: "Create the first admin, and sign in" })
    .input(installation)
    .output(nothing),
};
