export interface FoundUrl {
  url: string;
  index: number;
}

const URL_PATTERN = /\bhttps?:\/\/[^\s<>"`\\|{}[\]]{1,2000}/gi;

/** Every web address in the text, without the punctuation of the sentence around it. */
export function findUrls(text: string): FoundUrl[] {
  if (!text.includes("://")) return [];
  return Array.from(text.matchAll(URL_PATTERN), (match) => ({
    url: trimPunctuation(match[0]),
    index: match.index,
  })).filter(({ url }) => /^https?:\/\/\w/i.test(url));
}

function trimPunctuation(url: string): string {
  let unopened = url.split(")").length - url.split("(").length;
  let end = url.length;
  for (; end > 0; end--) {
    const last = url.charAt(end - 1);
    if (last === ")" && unopened > 0) unopened--;
    else if (!".,;:!?'*”’".includes(last)) break;
  }
  return url.slice(0, end);
}
