import { isPlaceholder } from "../judge-value";
import { readValue } from "../read-value";
import { endOf, matchAt, scan, type Secret } from "../secret";

/** A command's other arguments, on one line or continued with a backslash. */
const ARGUMENTS = String.raw`(?:[^\n|;&]|\\\r?\n){0,300}?`;
const USER_AND_COLON = String.raw`["']?[\w.@\\-]{1,80}:(?!//)`;

/** For each command, what stands between its name and a password. */
const LEAD_INS: Record<string, RegExp> = {
  login: after(String.raw`${ARGUMENTS}\s-p[ =]?(?=\S)`),
  mysql: after(String.raw`(?:dump|admin)?(?= )${ARGUMENTS}\s-p(?=\S)`),
  sshpass: after(String.raw` -p ?`),
  ipmitool: after(String.raw`${ARGUMENTS}\s-P ?`),
  "redis-cli": after(String.raw`${ARGUMENTS}\s-a `),
  ldapsearch: after(String.raw`${ARGUMENTS}\s-w ?`),
  curl: after(
    String.raw`${ARGUMENTS}\s(?:-[a-zA-Z]{0,4}[uU] ?|--(?:proxy-)?user[ =])${USER_AND_COLON}`,
  ),
  etcdctl: after(String.raw`${ARGUMENTS}\s--user[ =]${USER_AND_COLON}`),
  htpasswd: after(String.raw`(?= (?:-\w+ ){0,4}-\w{0,4}b)(?: -\w{1,5}){1,5} \S{1,200} \S{1,80} `),
  mongo: after(String.raw`(?:sh|dump|restore)?(?= )${ARGUMENTS}\s-p ?(?=\S)`),
  rabbitmqctl: after(String.raw` (?:add_user|change_password|authenticate_user) \S{1,80} `),
  requirepass: after(String.raw` (?!is\b|to\b|in\b)`),
  masterauth: after(String.raw` (?!is\b|to\b|in\b)`),
  "stats auth": after(String.raw` ${USER_AND_COLON}`),
  wsrep_sst_auth: after(String.raw` ?= ?${USER_AND_COLON}`),
  "= PASSWORD": after(String.raw`\((?=\\?["'])`),
  "IDENTIFIED BY": after(String.raw` (?=\\?["'])`),
  "identified by": after(String.raw` (?=\\?["'])`),
  "WITH PASSWORD": after(String.raw` (?=\\?["'])`),
};
const COMMAND = new RegExp(Object.keys(LEAD_INS).join("|"), "g");

function after(source: string): RegExp {
  return new RegExp(source, "y");
}

/** Passwords that only their place in a well-known command gives away. */
export function findCommandSecrets(text: string): Secret[] {
  return scan(text, COMMAND, (command) => {
    const pattern = LEAD_INS[command[0]];
    const leadIn = pattern && matchAt(pattern, text, endOf(command));
    if (!leadIn) return null;
    const value = readValue(text, endOf(leadIn), (word) => !isPlaceholder(word) && word[0] !== "-");
    return value && { start: value.start, end: value.end, kind: "password" };
  });
}
