import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { expect, test } from "vitest";
import { deliverLink } from "./deliver-link";

const sender = { id: 1, name: "Ada", email: "ada@example.org", role: "admin" as const };
const account = {
  ...sender,
  id: "2",
  email: "ines@example.org",
  active: true,
  invited: true,
  lastSignInAt: null,
};
const issued = { account, path: "/set-password?token=abc", expiresAt: new Date(0) };
const site = { origin: "https://bugs.test", sender };

test("mails the link, and still hands it to the admin when the mail server has stopped", async () => {
  const received: string[] = [];
  const server = new SMTPServer({
    disabledCommands: ["AUTH", "STARTTLS"],
    disableReverseLookup: true,
    onData: (stream, _session, done) =>
      void text(stream).then((message) => {
        received.push(message);
        done();
      }),
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const smtp = {
    url: `smtp://127.0.0.1:${(server.address() as AddressInfo).port}`,
    from: "fixline@example.org",
  };

  const url = "https://bugs.test/set-password?token=abc";
  expect(await deliverLink(issued, site, smtp)).toMatchObject({ mail: "sent", url });
  expect(received).toEqual([expect.stringContaining(url)]);
  expect(received[0]).toContain("To: ines@example.org");

  await once(server.close(), "close");
  expect(await deliverLink(issued, site, smtp)).toMatchObject({ mail: "failed", url });
});
