import { expect, onTestFinished, test, vi } from "vitest";
import { log } from "./log";

function logged(fields: object) {
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  log.error(fields, "it failed");
  return String(write.mock.lastCall?.[0]);
}

test("a line is JSON, without credentials or query strings", () => {
  const err = Object.assign(new Error("No answer from postgres://app:hunter2@db/bugs"), {
    parameters: ["hunter2"],
  });
  const line = logged({ err, url: "/bugs?q=hunter2", smtp: { password: "hunter2" } });
  expect(line).not.toContain("hunter2");
  expect(JSON.parse(line)).toMatchObject({
    level: "error",
    msg: "it failed",
    url: "/bugs",
    err: { message: "No answer from postgres://db/bugs" },
  });
});

test("a Prisma error keeps its reason and loses the call's arguments", () => {
  const err = new Error('{ data: { text: "confidential" } }\n\nArgument `bugId` is missing.');
  err.name = "PrismaClientValidationError";
  expect(JSON.parse(logged({ err })).err.message).toBe("Argument `bugId` is missing.");
});
