const HERE = "http://fixline.invalid";

/** Where to go after signing in: the given path if it is on this site, else the dashboard. */
export function safeReturnPath(path: string | null | undefined): string {
  if (!path?.startsWith("/") || !URL.canParse(path, HERE)) return "/";
  const url = new URL(path, HERE);
  // "/.//host" stays on this origin, yet its tidied path would read as another host.
  if (url.origin !== HERE || url.pathname.startsWith("//")) return "/";
  // Next adds this to the requests that it makes while navigating.
  if (url.searchParams.has("_rsc")) url.searchParams.delete("_rsc");
  return url.pathname + url.search + url.hash;
}

/** The sign-in page, with a way back to `returnTo`. */
export function signInPath(returnTo?: string | null): string {
  const next = safeReturnPath(returnTo);
  return next === "/" ? "/sign-in" : `/sign-in?next=${encodeURIComponent(next)}`;
}
