import type { ReactNode } from "react";
import { Checkbox } from "@/components/ui/checkbox";

export function PrivateCheckbox({
  checked,
  onChange,
}: {
  checked: boolean;
  onChange: (checked: boolean) => void;
}): ReactNode {
  return (
    <span
      title="Only its author, developers, QA and admins can read a private comment."
      className="text-muted"
    >
      <Checkbox
        label="Private"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
    </span>
  );
}
