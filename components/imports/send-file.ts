import { UNREACHABLE } from "@/components/api/errors";

/** Posts a file as the request's body. Only XMLHttpRequest tells how much of it has gone. */
export function sendFile(
  path: string,
  file: File,
  onProgress: (share: number) => void,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", `/api/v1${path}`);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onerror = () => reject(new Error(UNREACHABLE.message));
    request.onload = () => {
      const answer = request.response as { message?: string } | null;
      if (request.status === 200) resolve();
      else reject(new Error(answer?.message ?? `${file.name} was refused (${request.status}).`));
    };
    request.send(file);
  });
}
