import { itemAt, type Random, times } from "../random";

/** The head of the vocabulary, most frequent first. */
const REAL_WORDS = `the to is in cluster and not node of a pod on after with it when for this
  operator fails upgrade that install error we be network but from as service volume are version
  image api no machine restart should config can route master worker timeout see log container
  certificate deployment namespace fix again ready degraded status test build controller storage
  update bootstrap registry secret proxy request port address instance etcd kubelet ingress dns
  missing created deleted stuck pending running reboot scale memory disk mount policy quota alert
  console user token endpoint load balancer subnet gateway interface bridge daemon probe health
  leader member quorum backup restore snapshot migration release patch verified reproduce attached
  expected because still only never always sometimes before during while without between until
  manifest template label annotation selector replica rollout drain cordon taint schedule evict
  webhook admission catalog subscription channel mirror digest pull push tag layer runtime kernel
  firmware driver device partition filesystem latency throughput packet socket tunnel firewall
  tenant project domain flavor hypervisor compute scheduler conductor agent queue database`.split(
  /\s+/,
);

const SYLLABLES = [..."bdfgklmnprtvz"].flatMap((consonant) =>
  [..."aiou"].map((vowel) => consonant + vowel),
);

/** Stands for the names, flags and jargon that make up a tracker's long tail. */
function inventWord(index: number): string {
  const count = SYLLABLES.length;
  const syllables = times(3, (place) => itemAt(SYLLABLES, Math.floor(index / count ** place) % count));
  return `${syllables.join("")}x`;
}

const WORDS = [...REAL_WORDS, ...times(60_000, inventWord)];

/** Most bugs hold this word. */
export const COMMON_WORD = "cluster";

/** One of the last thousand words, each of which about one bug in 3,000 holds. */
export function pickRareWord(random: Random): string {
  return itemAt(WORDS, WORDS.length - 1 - random.below(1000));
}

/** A word from the middle of the vocabulary, such as a log message names. */
export function pickTerm(random: Random): string {
  return itemAt(WORDS, 30 + random.below(3000));
}

export function makePhrase(random: Random, least: number, most: number): string {
  return times(random.between(least, most), () => random.pickSkewed(WORDS)).join(" ");
}

export function makeProse(random: Random, mostSentences: number): string {
  const sentences = times(random.between(1, mostSentences), () => makePhrase(random, 6, 18));
  return sentences.map((sentence) => `${capitalise(sentence)}.`).join(" ");
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
