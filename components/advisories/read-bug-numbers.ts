const BUG = /^(?:#|https?:\/\/\S+\/bugs\/)?(\d{1,10})(?:[?#]\S*)?$/;

/** Reads a list of bugs, each given as 12, #12 or its address. Throws at the first that is none. */
export function readBugNumbers(text: string): number[] {
  const words = text.split(/[\s,;]+/).filter((word) => !/^(bugs?|and|)$/i.test(word));
  if (words.length === 0) throw new Error("Give the number of at least one bug.");
  return words.map((word) => {
    const number = BUG.exec(word)?.[1];
    if (!number) throw new Error(`“${word}” is not a bug’s number or address.`);
    return Number(number);
  });
}
