import { isUtf8 } from "node:buffer";
import { gzipSync } from "node:zlib";
import type { ImportedAttachment } from "@/domain/imports/imported-bug";
import { redact } from "@/domain/redaction/redact";
import { type AnalysedText, analyseText } from "./analyse-text";
import { fingerprint } from "./fingerprint";

const CHUNK_BYTES = 1024 * 1024;

export interface PreparedAttachment extends Omit<ImportedAttachment, "base64"> {
  key: string;
  size: number;
  chunks: Buffer[];
  /** Absent for a file that is not text, and so could not be checked for secrets. */
  analysed?: AnalysedText;
}

export function prepareAttachment({
  base64 = "",
  ...file
}: ImportedAttachment): PreparedAttachment {
  const bytes = Buffer.from(base64, "base64");
  const text = isUtf8(bytes) && !bytes.includes(0) ? redact(bytes.toString()).text : undefined;
  const content = text === undefined ? bytes : Buffer.from(text);
  const chunks: Buffer[] = [];
  for (let start = 0; start < content.length; start += CHUNK_BYTES) {
    chunks.push(gzipSync(content.subarray(start, start + CHUNK_BYTES)));
  }
  return {
    ...file,
    key: fingerprint(`${file.name} ${file.createdAt?.slice(0, 16)} ${content.length}`),
    size: content.length,
    chunks,
    analysed: text === undefined ? undefined : analyseText("attachment", text),
  };
}
