import type { Call, Send } from "./client";
import type { RequestName, Subject } from "./workload";

export type Calls = Record<RequestName, (subject: Subject) => Call>;

/** A running tracker with the corpus in it, and someone signed in. */
export interface Tracker<Known = Partial<Calls>> {
  calls: Known;
  send: Send;
  pid: number | undefined;
  /** Where its files are. */
  folder: string;
  stop(): Promise<unknown>;
}
