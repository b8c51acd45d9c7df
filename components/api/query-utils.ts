import { type AnyContractRouter, isContractProcedure } from "@orpc/contract";
import type { Client, ClientContext, NestedClient } from "@orpc/client";
import { createGeneralUtils, createProcedureUtils, type RouterUtils } from "@orpc/tanstack-query";

type Caller = NestedClient<ClientContext>;

/**
 * What oRPC's `createTanstackQueryUtils` gives, as plain objects. Its proxies make every helper
 * again at each dot of `api.bugs.get.queryOptions`, which a page does dozens of times per render.
 */
export function createQueryUtils<Routes extends Caller>(
  client: Routes,
  routes: AnyContractRouter,
  path: string[] = [],
): RouterUtils<Routes> {
  const own = isContractProcedure(routes)
    ? createProcedureUtils(client as Client<ClientContext, unknown, unknown, unknown>, { path })
    : Object.fromEntries(
        Object.entries(routes).map(([name, inner]: [string, AnyContractRouter]) => [
          name,
          createQueryUtils(Reflect.get(client, name) as Caller, inner, [...path, name]),
        ]),
      );
  return { ...createGeneralUtils(path), ...own } as RouterUtils<Routes>;
}
