import { StandardOpenAPIMatcher } from "@orpc/openapi/standard";
import { type AnyProcedure, call } from "@orpc/server";
import { onlyReads, type RouteMeta, scopeOfRoute } from "@/contract/common";
import { FixlineError, unauthenticated } from "@/domain/errors";
import { requireScope } from "@/domain/permissions/permissions";
import { authenticate } from "@/server/access/credentials/authenticate";
import { refuseCrossSiteWrite } from "@/server/access/credentials/cross-site";
import { isPublicReadingOn } from "@/server/access/installation/public-reading";
import { runOnce } from "@/server/apis/idempotency/run-once";
import type { Database } from "@/server/platform/database/database";
import { errorResponse } from "@/server/platform/routes/error-response";
import type { ApiContext } from "@/server/platform/routes/implement";
import { readJsonBody, readQuery } from "@/server/platform/routes/read-input";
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
  const reads = onlyReads(request.method, meta);
  // Another site must not sign a visitor in, nor set up the server on their machine.
  if (meta.anonymous) refuseCrossSiteWrite(request);
  else if (!actor && !(reads && (await isPublicReadingOn(db)))) throw unauthenticated();
  requireScope(actor, scopeOfRoute(request.method, meta));
  const given =
    request.method === "GET" || meta.upload ? readQuery(url) : await readJsonBody(request);
  const input = { ...given, ...route.params };
  const run = (db: Database): Promise<Response> =>
    callRoute(route.procedure, input, { db, actor, request, responseHeaders: new Headers() });

  const key = request.headers.get("idempotency-key");
  // Not `reads`: a diagnosis writes when it is asked to record.
  if (key === null || !actor || request.method === "GET" || meta.anonymous) return run(db);
  const uploadSize = meta.upload && request.headers.get("content-length");
  const keyed = { key, request: [request.method, path, input, uploadSize], cleansUp: meta.upload };
  return runOnce({ db, actor }, keyed, (db) => run(db).catch(errorResponse));
}

async function callRoute(
  procedure: AnyProcedure,
  input: object,
  context: ApiContext,
): Promise<Response> {
  const output: unknown = await call(procedure, input, { context, signal: context.request.signal });
  const response = output instanceof Response ? output : Response.json(output ?? {});
  context.responseHeaders.forEach((value, name) => response.headers.append(name, value));
  return response;
}
