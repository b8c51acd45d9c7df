import { createTransport } from "nodemailer";
import type { Settings } from "./settings";

const TIMEOUT_MS = 10_000;

export interface Mail {
  to: string;
  subject: string;
  text: string;
}

/** Resolves once the mail server has taken the message, and rejects if it does not. */
export async function sendMail(
  smtp: NonNullable<Settings["smtp"]>,
  { to, ...mail }: Mail,
): Promise<void> {
  const transport = createTransport({
    url: smtp.url,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: 3 * TIMEOUT_MS,
  });
  // As an object, the address is never parsed as a list of several.
  await transport.sendMail({ ...mail, from: smtp.from, to: { name: "", address: to } });
}
