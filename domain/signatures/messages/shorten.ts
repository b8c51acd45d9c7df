const GAP = " … ";
const HEAD_SHARE = 0.6;

/** Keeps the head of a long chain, which says what was tried, and its end, which says why it failed. */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const headLength = Math.floor(limit * HEAD_SHARE);
  const head = text.slice(0, headLength).replace(/ \S{0,30}$/, "");
  const tail = text.slice(headLength + GAP.length - limit).replace(/^\S{0,30} /, "");
  return (head + GAP + tail).toWellFormed();
}
