import type { Level } from "./formats/level";
import type { FoundSignature } from "./found-signature";
import { mentionsTrouble, namesKnownCause } from "./picking/failure-words";

const LEVEL_WEIGHTS: Record<Level, number> = {
  debug: 0,
  info: 2,
  warning: 3,
  error: 4.5,
  exception: 7,
  fatal: 8,
  crash: 10,
};
/** Messages that say that something failed, while another line says why. */
const AFTERMATH =
  /^(?:Error: )?\w+$|Failed with result|Main process exited|^Failed to start [A-Z]|^Back-off pulling|^exit status|^Test failed: |will retry|retrying/i;
const MAX_REPEAT_BONUS = 3;
const ECHO_PENALTY = 3;

export function weighLevel(level: Level): number {
  return LEVEL_WEIGHTS[level];
}

function weighWording(template: string): number {
  let weight = 0;
  if (namesKnownCause(template) || /\w: \S+ \S/.test(template)) weight += 1;
  if (!template.includes(": ") && !mentionsTrouble(template)) weight -= 1.5;
  if (AFTERMATH.test(template)) weight -= 1.5;
  return weight;
}

export function scoreSignature(template: string, level: Level, count: number): number {
  const repeats = Math.min(MAX_REPEAT_BONUS, 0.4 * Math.log2(count));
  return weighLevel(level) + weighWording(template) + repeats;
}

/** The opening words of the last link in a message's chain. */
function causeOf(template: string): string {
  const links = template
    .split(": ")
    .map((link) => link.replace(/"[^"]*"|<\w+>/g, "").match(/[a-z]{2,}/gi) ?? []);
  const words = links.findLast((link) => link.length >= 2) ?? [template];
  return words.slice(0, 4).join(" ").toLowerCase();
}

function compareSignatures(a: FoundSignature, b: FoundSignature): number {
  return Number(a.noise) - Number(b.noise) || b.score - a.score;
}

/**
 * Likeliest cause first; equals stay in order of appearance. One cause is echoed by every layer
 * that it passes through, so each echo after the first gives way to other causes.
 */
export function rankSignatures<Found extends FoundSignature>(signatures: Found[]): Found[] {
  const echoes = new Map<string, number>();
  return signatures
    .toSorted(compareSignatures)
    .map((signature) => {
      const cause = causeOf(signature.template);
      const earlier = echoes.get(cause) ?? 0;
      echoes.set(cause, earlier + 1);
      const score = signature.score - ECHO_PENALTY * Math.min(earlier, 2);
      return { ...signature, score: Math.round(score * 100) / 100 };
    })
    .sort(compareSignatures);
}
