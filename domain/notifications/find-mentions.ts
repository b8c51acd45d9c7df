import { splitBlocks } from "@/domain/text/split-blocks";
import { splitReferences } from "@/domain/text/split-references";

const CHARACTERS_READ = 20_000;
const MOST_MENTIONS = 50;

/** The handles, in lower case, that a page shows as mentions. One in a log or in code is none. */
export function findMentions(text: string): string[] {
  const opening = text.slice(0, CHARACTERS_READ);
  if (!opening.includes("@")) return [];
  const handles = splitBlocks(opening)
    .flatMap((block) => (block.kind === "prose" ? splitReferences(block.text) : []))
    .flatMap((piece) => (piece.kind === "mention" ? piece.handle.toLowerCase() : []));
  return [...new Set(handles)].slice(0, MOST_MENTIONS);
}

/** A handle is a whole address, or the part before its "@" if only one person's starts so. */
export function matchHandle<Person extends { email: string }>(
  handle: string,
  people: readonly Person[],
): Person | undefined {
  const matches = people.filter(({ email }) => email === handle || email.startsWith(`${handle}@`));
  return matches.length === 1 ? matches[0] : undefined;
}
