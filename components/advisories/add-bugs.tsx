import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { ApiError } from "@/components/api/api-error";
import { client } from "@/components/api/client";
import { Button } from "@/components/ui/button";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";
import { advisoryScope } from "./advisory-scope";
import { readBugNumbers } from "./read-bug-numbers";

export function AddBugs({ id }: { id: number }): ReactNode {
  const [numbers, setNumbers] = useState("");
  const add = useMutation({
    scope: advisoryScope(id),
    mutationFn: () => client.advisories.changeBugs({ id, add: readBugNumbers(numbers) }),
    onSuccess: () => setNumbers(""),
  });
  return (
    <Form pending={add.isPending} onSubmit={() => add.mutate()} className="gap-2">
      <div className="flex gap-2">
        <Input
          aria-label="Bug numbers"
          placeholder="Bug numbers, such as 12, 15"
          autoComplete="off"
          required
          className="max-w-64"
          value={numbers}
          onChange={({ target }) => setNumbers(target.value)}
        />
        <Button type="submit" loading={add.isPending}>
          Add
        </Button>
      </div>
      <ApiError error={add.error} />
    </Form>
  );
}
