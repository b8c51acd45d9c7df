/* eslint-disable no-control-regex -- colour codes and stray control characters are the subject */
const DAMAGE = /[^\t -~]|^\s*[>`{]|&[#a-z]|\^\[|#0\d\d|\[0?m|\\(?:u001b|x1b|033)|[`}\s]$/;
/** Colour codes, also as syslog, an editor or JSON spell the escape, or with the escape lost. */
const COLOUR =
  /(?:\x1b|\^\[|#033|\\u001b|\\x1b|\\033|\ufffd)\[[\d;?]{0,20}[A-Za-z]|\[(?:[01];)?(?:3[0-7]|0{1,2})m/g;
const QUOTING = /^(?: {0,8}>)+ ?/;
const CODE_MARKUP = /\{(?:code|noformat|quote)(?::[^}]{0,60})?\}|```\w*/g;
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f\u200b\ufeff]/g;
const ENTITY = /&(?:#(\d{1,5})|#x([\da-fA-F]{1,4})|(quot|apos|lt|gt|amp|nbsp));/g;
const NAMED: Record<string, string> = {
  quot: '"',
  apos: "'",
  lt: "<",
  gt: ">",
  amp: "&",
  nbsp: " ",
};

function decodeEntity(_: string, decimal?: string, hex?: string, name?: string): string {
  if (name) return NAMED[name] ?? "";
  return String.fromCharCode(decimal ? Number(decimal) : parseInt(hex ?? "", 16));
}

/** Undoes what terminals, mail clients, editors and markup do to a line. */
export function cleanLine(text: string): string {
  if (!DAMAGE.test(text)) return text;
  return text
    .replace(ENTITY, decodeEntity)
    .replace(COLOUR, "")
    .replace(CONTROL, "")
    .replace(/#012/g, "\n")
    .replace(/#011|[\u00a0\u2028\u2029]/g, " ")
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(QUOTING, "")
    .replace(CODE_MARKUP, "")
    .trimEnd()
    .replace(/^\s*(?:`([^`]+)`|\{\{(.+)\}\})$/, "$1$2");
}
