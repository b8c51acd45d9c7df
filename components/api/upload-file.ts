import { UNREACHABLE } from "./errors";

interface UploadOptions {
  /** From 0 to 1. */
  onProgress: (share: number) => void;
  signal?: AbortSignal;
}

/** Posts a file to a route under /api/v1. Only XMLHttpRequest tells how much of it has gone. */
export function uploadFile<Answer>(
  path: string,
  file: File,
  { onProgress, signal }: UploadOptions,
): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", `/api/v1${path}`);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onloadend = () => {
      if (request.status === 200) return resolve(request.response as Answer);
      const unsent = `${file.name} could not be sent. If it is a folder, pack it as an archive. If not: ${UNREACHABLE.message}`;
      reject(new Error((request.response as { message?: string } | null)?.message ?? unsent));
    };
    signal?.addEventListener("abort", () => request.abort());
    request.send(file);
  });
}
