import { MAX_TEMPLATE_LENGTH } from "./found-signature";
import { identityOf } from "./hash-template";
import { joinMasked, maskMessage } from "./masks/mask-message";
import { shorten } from "./messages/shorten";

export interface Identified {
  template: string;
  /** What the hash is taken of. */
  identity: string;
}

export function identifyMessage(message: string): Identified {
  const masked = joinMasked(maskMessage(message));
  return { template: shorten(masked, MAX_TEMPLATE_LENGTH), identity: identityOf(masked) };
}
