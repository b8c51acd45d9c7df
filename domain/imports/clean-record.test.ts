import { expect, test } from "vitest";
import { cleanRecord } from "./clean-record";

test("an attachment's name is redacted, as it is in an upload", () => {
  const { record, findings } = cleanRecord({
    attachments: [{ name: "gather.log?access_token=Zq81mmWv04TTrb7c", author: { name: "Ada" } }],
  });
  expect(record.attachments).toEqual([
    { name: "gather.log?access_token=[REDACTED]", author: { name: "Ada" } },
  ]);
  expect(findings).toHaveLength(1);
});
