import { z } from "zod";
import { UNREACHABLE } from "@/components/api/errors";
import { type Scan, scan } from "@/contract/diagnose";

const answer = z.object({ scan: scan.optional(), message: z.string().optional() });

/** Has the server scan a file. `fetch` cannot report how much of a body it has sent. */
export function uploadLog(
  file: File,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<Scan> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", `/api/v1/diagnose/upload?name=${encodeURIComponent(file.name)}`);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onloadend = () => {
      const body = answer.safeParse(request.response).data;
      if (body?.scan) return resolve(body.scan);
      const unsent = `${file.name} could not be sent. If it is a folder, pack it as an archive. If not: ${UNREACHABLE.message}`;
      reject(new Error(body?.message ?? unsent));
    };
    signal.addEventListener("abort", () => request.abort());
    request.send(file);
  });
}
