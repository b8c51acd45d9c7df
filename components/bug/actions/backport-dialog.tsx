import { useState, type ReactNode } from "react";
import { client } from "@/components/api/client";
import { useBugWrite } from "@/components/bug/use-bug-write";
import { useVersions } from "@/components/bug/use-versions";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";
import { ActionFooter, type ActionDialogProps } from "./action-footer";
import { useBugAction } from "./use-bug-action";

export function BackportDialog({ bug, onClose }: ActionDialogProps): ReactNode {
  const { goToBug } = useBugAction();
  const { targetReleases } = useVersions(bug.product);
  const [target, setTarget] = useState("");
  const backport = useBugWrite(
    bug,
    (targetRelease: string) => client.bugs.backport({ id: bug.id, targetRelease }),
    goToBug,
  );
  return (
    <Dialog
      size="sm"
      title={`Backport bug ${bug.id}`}
      description="Files the bug for an older release stream, with the same steps and signatures."
      onClose={onClose}
    >
      <Form onSubmit={() => backport.save(target)} pending={backport.pending}>
        <Field
          label="Target release"
          hint={bug.targetRelease && `This bug targets ${bug.targetRelease}.`}
        >
          <Input
            required
            placeholder="4.7.z"
            value={target}
            suggestions={targetReleases.filter((release) => release !== bug.targetRelease)}
            onChange={(event) => setTarget(event.target.value)}
          />
        </Field>
        <ActionFooter write={backport} label="Create backport" onClose={onClose} />
      </Form>
    </Dialog>
  );
}
