export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  // A cut between the halves of a surrogate pair would leave a broken character.
  return `${text.slice(0, length).replace(/[\uD800-\uDBFF]$/, "")}…`;
}
