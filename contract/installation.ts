import { z } from "zod";
import { api } from "./common";

const switches = z.strictObject({
  publicReading: z.boolean().describe("Anyone may read what is not confidential."),
  joinBySingleSignOn: z.boolean().describe("Anyone whom the provider signs in becomes a reporter."),
});
export type AccessSwitches = z.infer<typeof switches>;

const access = z.object({
  ...switches.shape,
  singleSignOn: z.object({ name: z.string(), issuer: z.string() }).nullable(),
});
export type Access = z.infer<typeof access>;

const tags = ["Installation"];

export const installationContract = {
  access: api
    .route({ method: "GET", path: "/installation/access", tags, summary: "Say who may get in" })
    .output(access),
  editAccess: api
    .route({
      method: "PATCH",
      path: "/installation/access",
      tags,
      summary: "Change who may get in",
    })
    .input(switches.partial())
    .output(access),
};
