import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";

export interface ListenOptions {
  host: string;
  /** 0 takes any free port. */
  port: number;
}

export interface Listener {
  server: Server;
  port: number;
  /** Where a browser on this machine reaches the server. */
  url: string;
}

const MINUTE = 60_000;

export async function listen({ host, port }: ListenOptions): Promise<Listener> {
  const server = createServer({
    // An upload may take as long as it needs, provided that it keeps moving.
    requestTimeout: 0,
    headersTimeout: MINUTE,
    // Longer than a load balancer's usual minute, so that it is the one to hang up.
    keepAliveTimeout: 75_000,
    // Room for an overlong search in the URL, so that the API refuses it in words.
    maxHeaderSize: 256 * 1024,
  });
  server.setTimeout(10 * MINUTE);
  try {
    await once(server.listen(port, host), "listening");
  } catch (cause) {
    throw new Error(explainFailure(cause as NodeJS.ErrnoException, host, port), { cause });
  }
  const bound = (server.address() as AddressInfo).port;
  return { server, port: bound, url: `http://${nameForBrowser(host)}:${bound}` };
}

function explainFailure(error: NodeJS.ErrnoException, host: string, port: number): string {
  switch (error.code) {
    case "EADDRINUSE":
      return `Port ${port} is in use. Stop what uses it, or choose another with --port.`;
    case "EACCES":
      return `This user may not listen on port ${port}. Choose one above 1023 with --port.`;
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return `${host} is not an address of this machine. Choose another with --host.`;
    default:
      return `Cannot listen on ${host}, port ${port}: ${error.message}`;
  }
}

function nameForBrowser(host: string): string {
  if (host === "0.0.0.0" || host === "::") return "localhost";
  return host.includes(":") ? `[${host}]` : host;
}
