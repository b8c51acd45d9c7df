/** A copy that does not keep alive the large chunk from which the text was sliced. */
export function detach(text: string): string {
  return ` ${text}`.slice(1);
}
