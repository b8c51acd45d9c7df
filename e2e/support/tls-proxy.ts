import { once } from "node:events";
import { request as forward } from "node:http";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { test } from "@playwright/test";
import { makeCertificate } from "@/test/certificate";

/** Ends TLS on loopback, and forwards as an ingress does: under the server's own host name. */
export async function startTlsProxy() {
  const pem = makeCertificate();
  test.skip(!pem, "A certificate needs the openssl command.");
  const server = createServer({ key: pem, cert: pem }).listen(0, "127.0.0.1").unref();
  await once(server, "listening");

  function forwardTo(target: string) {
    server.on("request", (request, response) => {
      const headers = {
        ...request.headers,
        host: new URL(target).host,
        "x-forwarded-host": request.headers.host,
        "x-forwarded-proto": "https",
        "x-forwarded-for": request.socket.remoteAddress,
      };
      const upstream = forward(
        target + request.url,
        { method: request.method, headers },
        (answer) => answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
      );
      request.pipe(upstream.on("error", () => response.destroy()));
    });
  }

  const { port } = server.address() as AddressInfo;
  return { url: `https://127.0.0.1:${port}`, forwardTo, close: () => server.close() };
}
