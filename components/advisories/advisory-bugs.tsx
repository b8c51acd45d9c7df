"use client";

import { useMutation } from "@tanstack/react-query";
import { ListPlus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ApiError } from "@/components/api/api-error";
import { api } from "@/components/api/client";
import { toastError } from "@/components/api/errors";
import { BugLink } from "@/components/bug/bug-link";
import { StatusBadge } from "@/components/bug/status-badge";
import { Badge } from "@/components/ui/badge";
import { Button, IconButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Form } from "@/components/ui/form";
import { formatCount } from "@/components/ui/format";
import { Input } from "@/components/ui/input";
import { Section } from "@/components/ui/section";
import { EmptyState } from "@/components/ui/states";
import { Table, Td, Th, Tr } from "@/components/ui/table";
import type { AdvisoryWithBugs } from "@/contract/advisories";
import { ADVISORY_WORKFLOW, UNSHIPPED_STATES } from "@/domain/advisories/advisory-workflow";

export function AdvisoryBugs({
  advisory,
  canManage,
}: {
  advisory: AdvisoryWithBugs;
  canManage: boolean;
}): ReactNode {
  const { id, bugs, state, sweepable } = advisory;
  const canAdd = canManage && ADVISORY_WORKFLOW[state].takesBugs;
  const canRemove = canManage && UNSHIPPED_STATES.includes(state);
  const sweep = useMutation(api.advisories.sweep.mutationOptions({ onError: toastError }));
  const remove = useMutation(api.advisories.changeBugs.mutationOptions({ onError: toastError }));
  const sweepButton = canAdd && sweepable > 0 && (
    <Button size="sm" loading={sweep.isPending} onClick={() => sweep.mutate({ id })}>
      <ListPlus /> Add {formatCount(sweepable, "verified bug")} of {advisory.release}
    </Button>
  );
  return (
    <Section title="Bugs" count={bugs.length} actions={sweepButton}>
      <Card>
        {bugs.length === 0 ? (
          <EmptyState
            icon={ListPlus}
            title="No bugs on this advisory"
            description={
              canAdd &&
              "Add them by number below, or sweep in its release’s bugs once some are verified."
            }
          />
        ) : (
          <Table label="Bugs on this advisory">
            <thead>
              <tr>
                <Th>Bug</Th>
                <Th className="max-md:hidden">Component</Th>
                <Th className="max-md:hidden">Fixed in</Th>
                <Th>Status</Th>
                {canRemove && (
                  <Th>
                    <span className="sr-only">Actions</span>
                  </Th>
                )}
              </tr>
            </thead>
            <tbody className="whitespace-nowrap">
              {bugs.map((bug) => (
                <Tr key={bug.id}>
                  <Td className="w-full max-w-0 min-w-36">
                    <span className="flex items-center gap-2">
                      <BugLink bug={{ id: bug.id, summary: bug.summary }} />
                      {bug.confidential && (
                        <Badge tone="warning">Confidential: not in the notes</Badge>
                      )}
                    </span>
                  </Td>
                  <Td className="text-muted max-md:hidden">{bug.component}</Td>
                  <Td className="font-mono text-xs max-md:hidden">{bug.fixedIn}</Td>
                  <Td>
                    <StatusBadge status={bug.status} resolution={bug.resolution} compact />
                  </Td>
                  {canRemove && (
                    <Td className="py-0">
                      <IconButton
                        label={`Take bug ${bug.id} off`}
                        onClick={() => remove.mutate({ id, remove: [bug.id] })}
                      >
                        <X />
                      </IconButton>
                    </Td>
                  )}
                </Tr>
              ))}
            </tbody>
          </Table>
        )}
      </Card>
      {canAdd && <AddBugs id={id} />}
    </Section>
  );
}

function AddBugs({ id }: { id: number }): ReactNode {
  const [numbers, setNumbers] = useState("");
  const add = useMutation(
    api.advisories.changeBugs.mutationOptions({ onSuccess: () => setNumbers("") }),
  );
  return (
    <Form
      pending={add.isPending}
      onSubmit={() => add.mutate({ id, add: numbers.match(/\d+/g)?.map(Number) })}
      className="gap-2"
    >
      <div className="flex gap-2">
        <Input
          aria-label="Bug numbers"
          placeholder="Bug numbers, such as 12, 15"
          required
          pattern=".*\d.*"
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
