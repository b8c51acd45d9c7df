import { useEffect, useRef, useState } from "react";
import { uploadFile } from "@/components/api/upload-file";
import type { Scan } from "@/contract/diagnose";
import { messageOf } from "@/domain/errors";

export interface ScannedFile {
  name: string;
  scan: Scan;
}

export interface Uploads {
  start: (files: File[]) => void;
  cancel: () => void;
  current: { name: string; sent: number } | null;
  failures: string[];
}

/** Uploads files one after another. A file that fails does not stop the rest. */
export function useUploads(onScanned: (file: ScannedFile) => void): Uploads {
  const [current, setCurrent] = useState<Uploads["current"]>(null);
  const [failures, setFailures] = useState<string[]>([]);
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  async function uploadAll(files: File[]): Promise<void> {
    const { signal } = (running.current = new AbortController());
    setFailures([]);
    for (const file of files) {
      const { name } = file;
      setCurrent({ name, sent: 0 });
      try {
        const path = `/diagnose/upload?name=${encodeURIComponent(name)}`;
        const onProgress = (sent: number): void => setCurrent({ name, sent });
        const { scan } = await uploadFile<{ scan: Scan }>(path, file, { signal, onProgress });
        onScanned({ name, scan });
      } catch (error) {
        if (signal.aborted) break;
        setFailures((earlier) => [...earlier, messageOf(error)]);
      }
    }
    setCurrent(null);
  }

  return {
    start: (files) => void uploadAll(files),
    cancel: () => running.current?.abort(),
    current,
    failures,
  };
}
