import type { SecretKind } from "./secret";

export interface SecretName {
  kind: SecretKind;
  /** Whether the name leaves no doubt. `db_password` does; `secret` may as well name an object. */
  certain: boolean;
}

/** The endings of every name that `classifyName` accepts, for finding candidates quickly. */
export const NAME_ENDING =
  "(?:pass(?:word|wd|phrase|code)?|pwd?|secret|token|key|auth|cred(?:ential)?s?|dockerc(?:fg|onfigjson)|kubeconfig|(?:erlang|rabbit(?:mq)?|cluster)_?cookie)" +
  "(?:s|[-_.]?(?:data|value|hash|b64|base64|base|plain|confirm(?:ation)?|\\d{1,2}))?";

const DECORATION = /_?(?:data|value|hash|b64|base64|base|plain|confirm(?:ation)?|\d{1,2})$/;

/** Tried in order on the name in snake_case; `null` marks names that only look like a secret's. */
const NAMES: [RegExp, SecretName | null][] = [
  [/nopasswd$|htpasswd$|^oldpwd$|(?:public|pub|host|ssh)_?keys?$/, null],
  [
    /(?:^|_)(?:use|has|is|ask|no|enable|require|update|show|automount)_.*(?:word|pass|token)$/,
    null,
  ],
  [/(?:next|page|continu(?:e|ation)|resume|cancel|sync|idempotency|invalid|expired)_?token$/, null],
  [/(?:proxy|fastcgi|uwsgi|first|second|last|single|tests?)_pass$/, null],
  [/pass(?:word|wd|phrase|code)s?$/, { kind: "password", certain: true }],
  [/^(?:pass|pwd?)$/, { kind: "password", certain: false }],
  [
    /(?:_|admin|root|bind|db|store|key|ssh|user)(?:pass|pwd?)$/,
    { kind: "password", certain: true },
  ],
  [/dockerc(?:fg|onfigjson)$|^auth$|pull_?secret$/, { kind: "pull secret", certain: false }],
  [
    /(?:client|shared|api|app|consumer|cookie|session|jwt|token|hmac|chap|access|key)_?secret$/,
    { kind: "secret", certain: true },
  ],
  [
    /secret$|(?:^|_)(?:cred(?:ential)?s?|kubeconfig|(?:basic|registry|proxy|http|identity)_auth)$/,
    { kind: "secret", certain: false },
  ],
  [/(?:erlang|rabbit(?:mq)?|cluster)_?cookie$/, { kind: "secret", certain: true }],
  [/^token$/, { kind: "token", certain: false }],
  [/token$/, { kind: "token", certain: true }],
  [/(?:private|client|tls|ca|server)_?key$/, { kind: "private key", certain: false }],
  [
    /(?:api|secret|access|account|auth|encryption|signing|license|activation|shared|hmac|fernet)_?key$/,
    { kind: "key", certain: true },
  ],
  [
    /(?:certificate|admin|user|master|session|service|routing|client|app)_?key$/,
    { kind: "key", certain: false },
  ],
];

/** Tells whether a field, variable or option of this name holds a credential. */
export function classifyName(name: string): SecretName | null {
  const snakeCase = name
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .replace(/[-.]/g, "_")
    .replace(/^_+/, "")
    .toLowerCase()
    .replace(DECORATION, "");
  return NAMES.find(([pattern]) => pattern.test(snakeCase))?.[1] ?? null;
}
