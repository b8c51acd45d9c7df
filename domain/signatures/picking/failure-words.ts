/** Causes in the very words of the kernel, Go, Kubernetes and their like. People seldom write so. */
const KNOWN_CAUSE = [
  "connection (?:refused|reset by peer|timed out)",
  "no such (?:file or directory|host|device|process|container|image)",
  "no route to host",
  "no space left on device",
  "(?:network|host) is unreachable",
  "(?:permission|access) denied",
  "operation not permitted",
  "read-only file system",
  "too many open files",
  "address already in use",
  "device or resource busy",
  "input/output error",
  "broken pipe",
  "unexpected EOF",
  "(?:i/o|TLS handshake) timeout",
  "deadline exceeded",
  "timed out waiting for the condition",
  "command not found",
  "segmentation fault",
  "segfault at",
  "out of memory: kill",
  "invoked oom-killer",
  "table full, dropping",
  "(?:soft|hard) lockup",
  "blocked for more than \\d+ seconds",
  "x509: ",
  "rpc error: ",
  "\\[Errno -?\\d+\\]",
  "is forbidden: ",
  "[\"'] (?:not found|already exists|is invalid)",
  "no matches for kind",
  "the server could not find the requested resource",
  "exec format error",
  "the object has been modified",
  "nodes are available: ",
  "no valid host was found",
  "returned 0 hosts",
  "(?:exit(?:ed with)? (?:status|code)|code=\\w+, status)[ :=]+[1-9]\\d*",
].join("|");

const FAILURE = [
  "fail(?:ed|ure|ing)(?= ?[:,(]| (?:to|for|with|because|due|on|in|at|after|while|when|\\w+ing)\\b|\\.?$)",
  "(?:^|: )failed \\w+",
  "errors(?=:| occurred)|error(?= ?[:(]| (?:\\w+ing|occurred|while|when|from|during|in|on|response|code)\\b|\\.?$)",
  "(?:fatal|internal|unexpected|unknown|syntax) error",
  "exception(?=:| (?:thrown|during|in|while|occurred)\\b)",
  "unable to|cannot|can't|can not|could not|couldn't",
  "timed out|timeout (?:waiting|while|expired|exceeded)",
  "back-off (?:\\w+ )?(?:restarting|pulling)",
  "(?:is|are|was) (?:not (?:available|ready|healthy|found|permitted|allowed)|unavailable|degraded|unhealthy)",
  "(?:Degraded|Failing) is True|Available is False",
  "not found|does(?: not|n't) exist|was refused|denied|unauthorized|forbidden",
  "(?:^|: )invalid \\w+|quota exceeded|exceeded quota",
  "not \\w+\\. Reason(?=:)",
].join("|");

const TROUBLE =
  "errors?|fail(?:ed|s|ure|ing)?|timeout|refused|invalid|unavailable|unreachable|unhealthy|" +
  "degraded|rejected|aborted|killed|crashed|exceeded|expired|insufficient|unexpected(?:ly)?|" +
  "not (?:yet )?(?:ready|available|running|responding)|missing|lost|too (?:long|slow|many)|mismatch|corrupt(?:ed)?";

/** Counters, settings and reassurances that name failure without reporting one. */
const HARMLESS =
  /\b(?:no|0|zero|without|ignor(?:e|ing)|on) (?:errors?|fail(?:ed|ures?))\b|\b(?:errors?|fail(?:ed|ures?))"? ?[:=] ?(?:0\b|<nil>|nil\b|null\b|none\b|false\b|""|\[\]|\{\})/gi;

/** Not as a part of a flag, a path, a name or a setting. */
function wholeWords(words: string): string {
  return String.raw`(?:(?<![\w./#-])|(?=: ))(?:${words})(?![\w/=-]|\.\w)`;
}

const NAMES_CAUSE = new RegExp(KNOWN_CAUSE, "i");
const ENDS_WITH_CAUSE = new RegExp(`(?:${KNOWN_CAUSE}|not found)["'.]*$`, "i");
const STATES_FAILURE = new RegExp(wholeWords(FAILURE), "i");
const MENTIONS_TROUBLE = new RegExp(wholeWords(TROUBLE), "i");
const NAMES_EXCEPTION = /[a-z](?:Error|Exception): |\b(?:CrashLoop|ImagePull)BackOff: /;

export function namesKnownCause(message: string): boolean {
  return NAMES_CAUSE.test(message);
}

export function endsWithKnownCause(message: string): boolean {
  return ENDS_WITH_CAUSE.test(message.slice(-60));
}

/** Whether a message says that something failed, whatever its level. */
export function statesFailure(message: string): boolean {
  return (
    (STATES_FAILURE.test(message) && STATES_FAILURE.test(message.replace(HARMLESS, ""))) ||
    NAMES_CAUSE.test(message) ||
    NAMES_EXCEPTION.test(message)
  );
}

/** A weaker sign, which is enough in a warning. */
export function mentionsTrouble(message: string): boolean {
  return MENTIONS_TROUBLE.test(message.replace(HARMLESS, "")) || statesFailure(message);
}
