import { useState, type ComponentProps, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";

interface TextPromptProps extends ComponentProps<typeof Input> {
  onAdd: (text: string) => void;
}

/** One line of text to add to a set. */
export function TextPrompt({ onAdd, ...input }: TextPromptProps): ReactNode {
  const [text, setText] = useState("");
  return (
    <Form onSubmit={() => onAdd(text.trim())} className="flex-row gap-2 p-2">
      <Input required {...input} value={text} onChange={(event) => setText(event.target.value)} />
      <Button type="submit" variant="primary">
        Add
      </Button>
    </Form>
  );
}
