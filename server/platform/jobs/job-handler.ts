import type { Database } from "../database/database";

/**
 * Does one job. To throw is to be tried again later. A job whose replica dies is run anew, so a
 * handler must bear being run twice.
 */
export type JobHandler = (db: Database, payload: unknown) => Promise<void>;

export type JobHandlers = Readonly<Record<string, JobHandler>>;
