import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";

export interface ReceivedMail {
  to: string[];
  head: string;
  body: string;
  user?: string;
  secure: boolean;
}

/** A real SMTP server on loopback. Without options it asks for no password and offers no TLS. */
export async function startMailServer(options = {}) {
  const received: ReceivedMail[] = [];
  const server = new SMTPServer({
    disabledCommands: ["AUTH", "STARTTLS"],
    disableReverseLookup: true,
    onData: (stream, { envelope, user, secure }, done) =>
      void text(stream).then((message) => {
        const end = message.indexOf("\r\n\r\n");
        received.push({
          to: envelope.rcptTo.map(({ address }) => address),
          head: message.slice(0, end).replace(/\r\n\s+/g, " "),
          body: message.slice(end).replaceAll("=\r\n", ""),
          user,
          secure,
        });
        done();
      }),
    ...options,
  });
  // A client that distrusts the certificate hangs up, which the server reports as an error.
  server.on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.server.address() as AddressInfo;
  const close = () => new Promise<void>((resolve) => server.close(resolve));
  return { host: `127.0.0.1:${port}`, received, close };
}
