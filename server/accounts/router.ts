import { accountsContract } from "@/contract/accounts";
import { implementRoutes, signedIn } from "@/server/api/implement";
import { getPublicOrigin } from "@/server/platform/auth/public-origin";
import { invite, renewPasswordLink } from "./invite";
import { listAccounts, listUninvited } from "./list-accounts";
import { updateAccount } from "./update-account";

const routes = implementRoutes(accountsContract).use(signedIn);

export const accountsRouter = {
  list: routes.list.handler(({ context, input }) => listAccounts(context, input)),
  uninvited: routes.uninvited.handler(({ context, input }) => listUninvited(context, input)),
  invite: routes.invite.handler(({ context, input }) =>
    invite(context, input, getPublicOrigin(context.request.headers)),
  ),
  edit: routes.edit.handler(({ context, input }) => updateAccount(context, input)),
  renewLink: routes.renewLink.handler(({ context, input }) =>
    renewPasswordLink(context, input.id, getPublicOrigin(context.request.headers)),
  ),
};
