import type { Reader } from "../platform/database/database";

/** "1,204 bugs and 1 account": enough to notice that a command was aimed at the wrong database. */
export async function describeContents(db: Reader): Promise<string> {
  return `${count(await db.bug.count(), "bug")} and ${count(await db.account.count(), "account")}`;
}

function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}
