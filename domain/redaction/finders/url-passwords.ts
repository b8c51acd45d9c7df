import { isPlaceholder } from "../judge-value";
import { endOf, matchAt, scan, tailOf, type Secret } from "../secret";

/** A password may hold `@` or `/`, but `host:8443/path@digest` is a port and a path. */
const USER_INFO = String.raw`[^\s:/"'<>,[\]]{0,128}:(?!\d{1,5}[/,?]|//)((?:[^\s"'<>@]{1,256})(?:@[^\s"'<>@/,]{0,64}){0,3})(?=@(?!sha\d)[\w[<$%{])`;
const FIRST_HOST = new RegExp(`://${USER_INFO}`, "g");
/** OpenStack's transport URLs repeat the credentials for each host. */
const NEXT_HOST = new RegExp(String.raw`@[\w.:[\]-]{1,256},${USER_INFO}`, "y");
const SIGNED_QUERY =
  /[?&](?:sig|X-Amz-Signature|X-Goog-Signature|temp_url_sig|Signature)=([\w%+/=-]{16,})/g;

/** Passwords in URLs, and the signatures that make a URL a credential by itself. */
export function findUrlPasswords(text: string): Secret[] {
  if (!text.includes("://")) return [];
  const passwords = scan(text, FIRST_HOST, (first) => {
    const found: Secret[] = [];
    let match: RegExpExecArray | null = first;
    for (; match; match = matchAt(NEXT_HOST, text, endOf(match))) {
      if (!isPlaceholder(match[1] ?? "")) found.push({ ...tailOf(match), kind: "password" });
    }
    return found;
  });
  return passwords.concat(
    scan(text, SIGNED_QUERY, (match) => ({ ...tailOf(match), kind: "token" })),
  );
}
