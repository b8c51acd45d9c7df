import { StandardOpenAPIMatcher } from "@orpc/openapi/standard";
import { call } from "@orpc/server";
import type { RouteMeta } from "@/contract/common";
import { FixlineError, unauthenticated } from "@/domain/errors";
import { isPublicReadingOn } from "@/server/installation/public-reading";
import { authenticate } from "@/server/platform/auth/authenticate";
import type { Database } from "@/server/platform/database/database";
import { errorResponse } from "./error-response";
import type { ApiContext } from "./implement";
import { readJsonBody, readQuery } from "./read-input";
import { router } from "./router";

export const API_PREFIX = "/api/v1";

const matcher = new StandardOpenAPIMatcher();
matcher.init(router);

/** Answers a request under /api/v1. A route is closed to strangers unless its contract says otherwise. */
export async function handleApiRequest(db: Database, request: Request): Promise<Response> {
  const response = await answer(db, request).catch(errorResponse);
  if (!response.headers.has("cache-control")) response.headers.set("cache-control", "no-store");
  return response;
}

async function answer(db: Database, request: Request): Promise<Response> {
  const url = new URL(request.url);
  const path = url.pathname.slice(API_PREFIX.length + 1).replace(/\/$/, "");
  const route = await matcher.match(request.method, `/${path}`);
  if (!route) {
    throw new FixlineError(
      "not-found",
      "NO_SUCH_ROUTE",
      `There is no ${request.method} route at this address. ${API_PREFIX}/openapi.json lists the routes.`,
    );
  }
  const meta: RouteMeta = route.procedure["~orpc"].meta;
  const actor = await authenticate(db, request);
  if (!actor && !meta.anonymous) {
    const reads = request.method === "GET" || meta.readOnly;
    if (!reads || !(await isPublicReadingOn(db))) throw unauthenticated();
  }
  const given =
    request.method === "GET" || meta.upload ? readQuery(url) : await readJsonBody(request);
  const context: ApiContext = { db, actor, request, responseHeaders: new Headers() };
  const output: unknown = await call(
    route.procedure,
    { ...given, ...route.params },
    { context, signal: request.signal },
  );
  const response = output instanceof Response ? output : Response.json(output ?? {});
  context.responseHeaders.forEach((value, name) => response.headers.append(name, value));
  return response;
}
