import { z } from "zod";
import { ROLES } from "@/domain/bugs/vocabulary";
import { api, listOf, name, timestamp } from "./common";
import { nothing, password } from "./session";

const profile = z.object({
  name: z.string(),
  email: z.string(),
  role: z.enum(ROLES),
  hasPassword: z.boolean(),
});
export type Profile = z.infer<typeof profile>;

const session = z.object({
  id: z.string(),
  device: z.string(),
  address: z.string().describe("Where it signed in from."),
  current: z.boolean(),
  createdAt: timestamp,
  lastUsedAt: timestamp.describe("To within an hour."),
});
export type Session = z.infer<typeof session>;

const tags = ["Profile"];

export const profileContract = {
  get: api
    .route({ method: "GET", path: "/profile", tags, summary: "Read your profile" })
    .output(profile),
  edit: api
    .route({ method: "PATCH", path: "/profile", tags, summary: "Change your name" })
    .input(z.strictObject({ name }))
    .output(profile),
  changePassword: api
    .route({
      method: "PUT",
      path: "/profile/password",
      tags,
      summary: "Change your password, which signs your other browsers out",
    })
    .input(z.strictObject({ currentPassword: password, newPassword: password }))
    .output(nothing),
  sessions: api
    .route({
      method: "GET",
      path: "/profile/sessions",
      tags,
      summary: "List where you are signed in",
    })
    .output(listOf(session)),
  endSession: api
    .route({
      method: "DELETE",
      path: "/profile/sessions/{id}",
      tags,
      summary: "End one of your sessions",
    })
    .input(z.object({ id: z.uuid() }))
    .output(nothing),
  endOtherSessions: api
    .route({
      method: "DELETE",
      path: "/profile/sessions",
      tags,
      summary: "End all your other sessions",
    })
    .output(nothing),
};
