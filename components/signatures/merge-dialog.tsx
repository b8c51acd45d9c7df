"use client";

import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { api } from "@/components/api/client";
import { FormFooter } from "@/components/api/form-footer";
import { QueryState } from "@/components/api/query-state";
import { Template } from "@/components/text/template";
import { Callout } from "@/components/ui/callout";
import { Radio } from "@/components/ui/checkbox";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { formatCount } from "@/components/ui/format";
import { Input } from "@/components/ui/input";
import { useDebounced } from "@/components/ui/use-debounced";
import type { Signature } from "@/contract/signatures";
import { redact } from "@/domain/redaction/redact";
import { compareTemplates } from "@/domain/signatures/compare-templates";
import { Pattern } from "./merged-signatures";

const MOST_OFFERED = 8;

interface MergeDialogProps {
  signature: Signature;
  onClose: () => void;
}

export function MergeDialog({ signature, onClose }: MergeDialogProps): ReactNode {
  const { id, template } = signature;
  const router = useRouter();
  const [words, setWords] = useState("");
  const [into, setInto] = useState<number>();
  const query = useQuery(
    api.signatures.list.queryOptions({
      input: { q: redact(useDebounced(words)).text, limit: 100 },
      placeholderData: keepPreviousData,
    }),
  );
  const merge = useMutation(
    api.signatures.merge.mutationOptions({
      onSuccess: (survivor) => {
        onClose();
        router.replace(`/signatures/${survivor.id}`);
      },
    }),
  );
  const offered = (query.data?.items ?? [])
    .filter((other) => other.id !== id)
    .sort((a, b) => compareTemplates(b.template, template) - compareTemplates(a.template, template))
    .slice(0, MOST_OFFERED);
  const chosen = offered.find((other) => other.id === into);

  function submit(): void {
    if (chosen) merge.mutate({ id, into: chosen.id });
  }

  return (
    <Dialog
      size="lg"
      title="Merge into another signature"
      description="For two wordings of one fault. This one's bugs and sightings move to the other, and their readers see its template. You can undo it there."
      onClose={onClose}
    >
      <Form onSubmit={submit} pending={merge.isPending}>
        <Template text={template} className="bg-subtle rounded-lg border px-3 py-2" />
        <LastingRules signature={signature} />
        <Field label="Find the other signature">
          <Input maxLength={200} value={words} onChange={(event) => setWords(event.target.value)} />
        </Field>
        <QueryState query={query} rows={3}>
          {() => (
            <fieldset
              aria-label="Signatures"
              className="flex max-h-72 min-w-0 flex-col gap-3 overflow-y-auto p-1"
            >
              {offered.map((other) => (
                <Radio
                  key={other.id}
                  name="into"
                  checked={other === chosen}
                  onChange={() => setInto(other.id)}
                  label={<Template text={other.template} />}
                  hint={`${formatCount(other.bugs, "bug")}, ${formatCount(other.sightings, "sighting")}`}
                />
              ))}
              {offered.length === 0 && <p className="text-muted">No other signature was found.</p>}
            </fieldset>
          )}
        </QueryState>
        <FormFooter label="Merge" mutation={merge} disabled={!chosen} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}

function LastingRules({ signature }: { signature: Signature }): ReactNode {
  const all = [signature, ...signature.merged];
  const patterns = all.flatMap(({ pattern }) => pattern ?? []);
  const isPartlyMuted = all.some(({ muted }) => muted);
  if (!isPartlyMuted && patterns.length === 0) return null;
  return (
    <Callout title="These go on applying, and are shown on the other signature">
      {isPartlyMuted && <p>What is muted here stays noise. The other wording is not muted.</p>}
      {[...new Set(patterns)].map((pattern) => (
        <p key={pattern}>
          New errors that match <Pattern text={pattern} /> will join the other signature.
        </p>
      ))}
    </Callout>
  );
}
