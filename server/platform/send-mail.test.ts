import { describe, expect, onTestFinished, test } from "vitest";
import { makeCertificate } from "@/test/certificate";
import { startMailServer } from "@/test/mail-server";
import { sendMail } from "./send-mail";

const pem = makeCertificate();
const [USER, PASSWORD] = ["bot@example.org", "p@ss/w:rd#100%"];
const TRUSTED = `?tls.ca=${encodeURIComponent(pem)}`;

async function startGuardedServer(options = {}) {
  const logins: string[] = [];
  const server = await startMailServer({
    key: pem,
    cert: pem,
    disabledCommands: [],
    onAuth({ username, password }, _session, done) {
      logins.push(username);
      if (password === PASSWORD) done(null, { user: username });
      else done(new Error("Wrong password"));
    },
    ...options,
  });
  onTestFinished(server.close);
  function send(scheme: string, query = "", password = PASSWORD) {
    const login = [USER, password].map(encodeURIComponent).join(":");
    return sendMail(
      { url: `${scheme}://${login}@${server.host}${query}`, from: "fixline@example.org" },
      { to: "ines@example.org", subject: "Hello", text: "Hello" },
    );
  }
  return { ...server, logins, send };
}

describe.skipIf(!pem)("a mail server that wants a password", () => {
  test.each([
    ["smtp", false],
    ["smtps", true],
  ])("gets it over TLS by %s", async (scheme, secure) => {
    const server = await startGuardedServer({ secure });
    await server.send(scheme, TRUSTED);
    expect(server.received).toMatchObject([{ to: ["ines@example.org"], user: USER, secure: true }]);
  });

  test("refuses a wrong one, and the error does not repeat it", async () => {
    const server = await startGuardedServer();
    const error = await server.send("smtp", TRUSTED, "hunter2").catch(String);
    expect(error).toContain("535 Wrong password");
    expect(error).not.toContain("hunter2");
  });

  test("does not get it if its certificate is not trusted", async () => {
    const server = await startGuardedServer();
    await expect(server.send("smtp")).rejects.toThrow(/self.signed certificate/);
    expect(server.logins).toEqual([]);
  });

  test("does not get it in the clear if TLS is required", async () => {
    const server = await startGuardedServer({ disabledCommands: ["STARTTLS"] });
    await expect(server.send("smtp", "?requireTLS=true")).rejects.toThrow("STARTTLS");
    expect(server.logins).toEqual([]);
  });
});
