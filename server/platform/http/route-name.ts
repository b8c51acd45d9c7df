const WORD = /^(?:[a-z_][a-z_.-]{0,23}|v\d)$/;
const MAX_ROUTES = 300;

const knownRoutes = new Set<string>();

/** The path with its ids and tokens masked: safe to log, since an invitation's is a secret. */
export function maskPath(path: string): string {
  if (path.startsWith("/_next/")) return "/_next";
  return path.replace(/[^/]+/g, (segment) => (WORD.test(segment) ? segment : ":id"));
}

/** A label for metrics. Only a success adds one, so that stray requests cannot make thousands. */
export function nameRoute(path: string, status: number): string {
  const route = maskPath(path);
  if (status < 300 && knownRoutes.size < MAX_ROUTES) knownRoutes.add(route);
  return knownRoutes.has(route) ? route : "other";
}
