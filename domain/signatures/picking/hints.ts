/** Every failure word, error level and record opening holds one of these, in any case. */
const STEMS = (
  "err,fail,fata,panic,except,unable,not ,not\",n't,timeout,timed out,refused,denied,deny,forbid," +
  "unauth,no such,no route,no space,no match,no valid,invalid,back-off,backoff,crash,oom,kill," +
  "exceed,exist,insuffic,availab,unreach,unhealthy,degraded,reason,reject,abort,x509,exit," +
  'reset by,broken,unexpect,expired,warn,crit,severe,emerg,trace,<testcase,missing,lost,too l,too s,mismatch,corrupt,nomore,nosuch,toomany,duplicate,unsupp,file ",file \\",segf,' +
  "segmentation,out of mem,read-only,too many,in use,busy,modified,eof,returned 0,conflict," +
  "table full,lockup,ked for more,badrequest,deadlock,notf,notr,nota,notp,nots,fault:,e | ,c | "
).split(",");

/** klog's error and fatal levels run into the month and day: `E0314`. */
const KLOG_STEMS = ["e", "f"].flatMap((level) =>
  Array.from({ length: 12 }, (_, month) => level + String(month + 1).padStart(2, "0")),
);

const HINT = new RegExp(
  [...STEMS.map((stem) => stem.replace(/[|\\]/g, "\\$&")), String.raw`[ef]\d{4} \d\d:`].join("|"),
  "iy",
);

/** Five bits of each of the last three characters, which is the same in either case. */
function roll(trigram: number, code: number): number {
  return ((trigram << 5) | (code & 31)) & 0x7fff;
}

const OPENINGS = new Uint8Array(0x8000);
for (const stem of [...STEMS, ...KLOG_STEMS]) {
  OPENINGS[[0, 1, 2].map((index) => stem.charCodeAt(index)).reduce(roll, 0)] = 1;
}

const encoder = new TextEncoder();
const reusedBytes = new Uint8Array(16 * 1024);

/** One byte for each character, valid until the next call. Bytes read twice as fast as a string. */
function toLowBytes(text: string): Uint8Array {
  const bytes = text.length <= reusedBytes.length ? reusedBytes : new Uint8Array(text.length);
  const { read, written } = encoder.encodeInto(text, bytes);
  const isAscii = read === text.length && written === read;
  if (!isAscii)
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/**
 * False for most lines, which are then skipped unread. Every byte of a scan passes through here, and
 * trying the pattern only where a stem's first letters stand is three times faster than searching.
 */
export function hintsAtFailure(text: string): boolean {
  const bytes = toLowBytes(text);
  const { length } = text;
  let trigram = 0;
  for (let index = 0; index < length; index++) {
    trigram = roll(trigram, bytes[index] ?? 0);
    if (OPENINGS[trigram] === 0) continue;
    HINT.lastIndex = index - 2;
    if (HINT.test(text)) return true;
  }
  return false;
}
