"use client";

import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Checkbox } from "@/components/ui/checkbox";
import { DropZone } from "@/components/ui/drop-zone";
import { Progress } from "@/components/ui/progress";
import { usePageFiles } from "./use-page-files";
import { useUploads } from "./use-uploads";

export function AttachmentUploader({ bugId }: { bugId: number }): ReactNode {
  const [isPrivate, setIsPrivate] = useState(false);
  const { uploads, start, drop } = useUploads(bugId);
  const take = (files: File[]): void => files.forEach((file) => start(file, isPrivate));
  usePageFiles(take);
  return (
    <>
      {uploads.map((upload, place) => {
        const { file, share, error } = upload;
        const dismiss = (
          <IconButton
            label={`${error ? "Dismiss" : "Cancel"} ${file.name}`}
            onClick={() => drop(upload)}
          >
            <X />
          </IconButton>
        );
        return error ? (
          <Callout
            key={place}
            role="alert"
            tone="danger"
            action={
              <>
                <Button size="sm" onClick={() => start(file, upload.isPrivate)}>
                  Try again
                </Button>
                {dismiss}
              </>
            }
          >
            {error}
          </Callout>
        ) : (
          <div key={place} className="flex items-center gap-3">
            <span className="truncate">
              {share < 1 ? "Sending" : "Checking"} {file.name}
            </span>
            <Progress
              label={file.name}
              value={share < 1 ? share : undefined}
              className="min-w-24 flex-1"
            />
            {dismiss}
          </div>
        );
      })}
      <div className="flex items-center gap-3">
        <DropZone
          compact
          label="Drop, paste or choose files, up to 100 MB each"
          onFiles={take}
          className="min-w-0 flex-1"
        />
        <Checkbox
          label="Attach privately"
          checked={isPrivate}
          onChange={({ target }) => setIsPrivate(target.checked)}
        />
      </div>
    </>
  );
}
