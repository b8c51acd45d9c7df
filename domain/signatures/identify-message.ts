import { MAX_TEMPLATE_LENGTH } from "./found-signature";
import { identityOf } from "./hash-template";
import { joinMasked, maskMessage } from "./masks/mask-message";
import { shorten } from "./messages/shorten";

export interface Identified {
  template: string;
  /** What the hash is taken of. */
  identity: string;
}

const SHORTEST_REPEAT = 10;

/** A list of errors has one item for each node or attempt, and clusters differ in how many. */
function dropRepeats(masked: string): string {
  const [first = "", ...rest] = masked.split(/(?= \* |[,;] )/);
  return rest.reduce((kept, part) => {
    const item = part.replace(/^(?: \* |[,;] )|\]$/g, "");
    if (item.length < SHORTEST_REPEAT || !kept.endsWith(item)) return kept + part;
    return part.endsWith("]") ? `${kept}]` : kept;
  }, first);
}

export function identifyMessage(message: string): Identified {
  const masked = dropRepeats(joinMasked(maskMessage(message)));
  return { template: shorten(masked, MAX_TEMPLATE_LENGTH), identity: identityOf(masked) };
}
