const OFFER =
  /\bwork-?around\b(?: (?:for|to) [\w ]{1,30}?)?(?: ?:| is\b| was\b| would be\b)|\bas a (?:temporary )?work-?around\b|\bto work around (?:this|it|the \w+),/i;
const DENIAL = /\b(?:no|any|without|not|n't)\b[\w ]{0,20}$/i;
const EMPTY_OFFER = /^\s*(?:none|n\/a|unknown|not |no |needed|required)/i;
const MAX_LENGTH = 1000;

/** The passage in which a text offers a workaround; asking for one does not count. */
export function findWorkaround(text: string): string | undefined {
  const offer = text.includes("round") ? OFFER.exec(text) : null;
  if (!offer) return undefined;
  const lead =
    text
      .slice(Math.max(0, offer.index - 200), offer.index)
      .split(/[.!?] |\n/)
      .at(-1) ?? "";
  const rest = text.slice(offer.index + offer[0].length, offer.index + MAX_LENGTH);
  if (DENIAL.test(lead) || EMPTY_OFFER.test(rest) || /^[^.\n]*\?/.test(rest)) return undefined;
  // A paragraph that ends in a colon introduces the commands in the next.
  const [passage = ""] = (offer[0] + rest).split(/(?<![:\s])[ \t]*\n\n/, 1);
  return (lead + passage).trim().replace(/^work-?around ?:\s*/i, "") || undefined;
}
