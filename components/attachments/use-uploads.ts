import { useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { tellRedactions } from "@/components/api/tell-redactions";
import { uploadFile } from "@/components/api/upload-file";
import { useUnsavedWarning } from "@/components/ui/use-unsaved-warning";
import type { SavedAttachment } from "@/contract/attachments";
import { describeSizeLimit, MAX_ATTACHMENT_BYTES } from "@/domain/attachments/limits";
import { messageOf } from "@/domain/errors";

interface Upload {
  file: File;
  isPrivate: boolean;
  share: number;
  error?: string;
  controller: AbortController;
}

interface Uploads {
  uploads: Upload[];
  start: (file: File, isPrivate: boolean) => void;
  /** Cancels one that is under way, or dismisses one that failed. */
  drop: (upload: Upload) => void;
}

export function useUploads(bugId: number): Uploads {
  const queryClient = useQueryClient();
  const [uploads, setUploads] = useState<Upload[]>([]);
  useUnsavedWarning(uploads.some(({ error }) => !error));
  const remove = (file: File): void =>
    setUploads((all) => all.filter((upload) => upload.file !== file));
  const update = (file: File, news: Partial<Upload>): void =>
    setUploads((all) =>
      all.map((upload) => (upload.file === file ? { ...upload, ...news } : upload)),
    );

  async function send({ file, isPrivate, controller }: Upload): Promise<void> {
    if (file.size > MAX_ATTACHMENT_BYTES) throw new Error(describeSizeLimit(file.name));
    const query = new URLSearchParams({ name: file.name, private: String(isPrivate) });
    const saved = await uploadFile<SavedAttachment>(
      `/bugs/${bugId}/attachments?${query.toString()}`,
      file,
      {
        onProgress: (share) => update(file, { share }),
        signal: controller.signal,
      },
    );
    tellRedactions(saved.redactions);
    await queryClient.invalidateQueries();
    remove(file);
  }

  return {
    uploads,
    start(file, isPrivate) {
      const upload = { file, isPrivate, share: 0, controller: new AbortController() };
      setUploads((all) => [...all.filter((other) => other.file !== file), upload]);
      send(upload).catch((error: unknown) => update(file, { error: messageOf(error) }));
    },
    drop({ file, controller }) {
      controller.abort();
      remove(file);
    },
  };
}
