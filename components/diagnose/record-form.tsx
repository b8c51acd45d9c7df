"use client";

import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { ApiError } from "@/components/api/api-error";
import { client } from "@/components/api/client";
import { useViewer } from "@/components/people/viewer";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { CopyButton } from "@/components/ui/copy-button";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { formatCount } from "@/components/ui/format";
import { Input } from "@/components/ui/input";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/section";
import type { Diagnosis } from "@/contract/diagnose";
import { findingsOf } from "@/contract/diagnose-scan";
import type { DiagnoseRequest } from "./use-diagnose-form";

interface RecordFormProps {
  request: DiagnoseRequest;
  recorded: Diagnosis["recorded"];
  onRecorded: (recorded: Diagnosis["recorded"]) => void;
}

export function RecordForm({ request, recorded, onRecorded }: RecordFormProps): ReactNode {
  const [cluster, setCluster] = useState("");
  const record = useMutation({
    // Not `onSuccess`, which is read when the answer comes. By then the form may hold another log.
    async mutationFn() {
      const { input, scan } = request;
      const sent = { ...input, ...(scan && findingsOf(scan)), cluster };
      onRecorded((await client.diagnose.run({ ...sent, record: true, source: "page" })).recorded);
    },
  });
  if (!useViewer()) return null;
  const address = recorded && `${location.origin}/diagnose/${recorded.id}`;

  return (
    <Section
      title="Record and share"
      description="A diagnosis stores nothing by itself. Recording keeps redacted excerpts at an address that anyone who is signed in can open, and flags regressions."
      className="border-t pt-4"
    >
      {recorded && address ? (
        <Callout
          role="status"
          tone="success"
          action={<CopyButton text={address} label="Copy the address" />}
        >
          Recorded {formatCount(recorded.sightings, "sighting")}.
          {recorded.regressions.map((id) => ` Bug ${id} is flagged as a regression.`)}{" "}
          <Link href={`/diagnose/${recorded.id}`} className="link">
            {address}
          </Link>
        </Callout>
      ) : (
        <Form
          onSubmit={() => record.mutate()}
          pending={record.isPending}
          className="flex-row items-end gap-2"
        >
          <Field label="Cluster" optional className="w-56">
            <Input
              maxLength={255}
              value={cluster}
              onChange={(event) => setCluster(event.target.value)}
            />
          </Field>
          <Button type="submit" loading={record.isPending}>
            Record
          </Button>
        </Form>
      )}
      <ApiError error={record.error} />
    </Section>
  );
}
