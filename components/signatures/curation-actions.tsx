"use client";

import { useMutation } from "@tanstack/react-query";
import { Merge, Regex, Volume2, VolumeX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "@/components/api/client";
import { toastError } from "@/components/api/errors";
import { Button } from "@/components/ui/button";
import type { Signature } from "@/contract/signatures";
import { MergeDialog } from "./merge-dialog";
import { PatternDialog } from "./pattern-dialog";

export function CurationActions({ signature }: { signature: Signature }): ReactNode {
  const { id, muted, pattern } = signature;
  const [dialog, setDialog] = useState<"merge" | "pattern">();
  const update = useMutation(api.signatures.update.mutationOptions({ onError: toastError }));
  const close = (): void => setDialog(undefined);
  return (
    <>
      <Button
        size="sm"
        title="Diagnoses treat a muted error as noise"
        onClick={() => update.mutate({ id, muted: !muted })}
      >
        {muted ? <Volume2 /> : <VolumeX />} {muted ? "Unmute" : "Mute"}
      </Button>
      <Button size="sm" onClick={() => setDialog("pattern")}>
        <Regex /> {pattern ? "Edit pattern" : "Add pattern"}
      </Button>
      <Button size="sm" onClick={() => setDialog("merge")}>
        <Merge /> Merge into…
      </Button>
      {dialog === "merge" && <MergeDialog signature={signature} onClose={close} />}
      {dialog === "pattern" && <PatternDialog signature={signature} onClose={close} />}
    </>
  );
}
