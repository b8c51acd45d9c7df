import { useState, type ReactNode } from "react";
import { Textarea } from "@/components/ui/textarea";
import { fieldLabel, type ReportText } from "@/domain/bugs/fields";
import { EditForm, type EditorProps } from "./edit-form";
import { StepsEditor } from "./steps-editor";

export function TextPartEditor({
  bug,
  field,
  onClose,
}: EditorProps & { field: ReportText }): ReactNode {
  const [original] = useState(bug[field] ?? "");
  const [text, setText] = useState(original);
  return (
    <EditForm bug={bug} change={text === original ? null : { [field]: text }} onClose={onClose}>
      <Textarea
        autoFocus
        aria-label={fieldLabel(field)}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
    </EditForm>
  );
}

export function StepsPartEditor({ bug, onClose }: EditorProps): ReactNode {
  const [original] = useState(bug.steps.length > 0 ? bug.steps : [""]);
  const [steps, setSteps] = useState(original);
  const change = steps === original ? null : { steps: steps.filter((step) => step.trim()) };
  return (
    <EditForm bug={bug} change={change} onClose={onClose}>
      <StepsEditor autoFocus steps={steps} onChange={setSteps} />
    </EditForm>
  );
}
