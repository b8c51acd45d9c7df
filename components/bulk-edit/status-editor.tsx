"use client";

import { type ReactNode, useState } from "react";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import { Textarea } from "@/components/ui/textarea";
import type { MoveInput } from "@/contract/bug-inputs";
import { RESOLUTIONS, STATUSES } from "@/domain/bugs/vocabulary";
import { RESOLUTION_RULES } from "@/domain/workflow/resolutions";
import { describeStatus } from "@/domain/workflow/workflow";
import type { EditorProps } from "./bulk-action";
import { ApplyButton } from "./typed-editors";

const DETAILS = {
  advisory: {
    label: "Advisory",
    hint: "Its name or URL. A new one is recorded as shipped.",
    required: true,
  },
  original: { label: "Duplicate of", hint: "The original’s number.", required: true },
  build: {
    label: "Fixed in build",
    hint: "Leave it empty to keep each bug’s own.",
    required: false,
  },
};

export function StatusEditor({
  initial,
  pending,
  onApply,
}: EditorProps & { initial: "ASSIGNED" | "DUPLICATE" }): ReactNode {
  const [target, setTarget] = useState<string>(initial);
  const [detail, setDetail] = useState("");
  const [comment, setComment] = useState("");
  const resolution = RESOLUTIONS.find((known) => known === target);
  const status = STATUSES.find((known) => known === target) ?? "CLOSED";
  const needs = resolution
    ? RESOLUTION_RULES[resolution].needs
    : status === "ON_QA"
      ? "build"
      : null;
  const asked = needs && needs !== "comment" ? DETAILS[needs] : null;

  function apply(): void {
    const transition: MoveInput = { status, resolution };
    if (needs === "advisory") transition.advisory = detail;
    if (needs === "original") transition.duplicateOf = Number(detail.replace("#", ""));
    if (needs === "build" && detail) transition.fixedIn = detail;
    onApply({ transition, comment });
  }

  return (
    <Form pending={pending} onSubmit={apply}>
      <Field label="Move to">
        <Select autoFocus value={target} onChange={(event) => setTarget(event.target.value)}>
          {STATUSES.filter((open) => open !== "CLOSED").map((open) => (
            <option key={open} value={open}>
              {describeStatus(open)}
            </option>
          ))}
          <optgroup label="Closed">
            {RESOLUTIONS.map((each) => (
              <option key={each} value={each}>
                {RESOLUTION_RULES[each].label} ({each})
              </option>
            ))}
          </optgroup>
        </Select>
      </Field>
      {asked && (
        <Field label={asked.label} hint={asked.hint}>
          <Input
            required={asked.required}
            pattern={needs === "original" ? "#?\\d+" : undefined}
            value={detail}
            onChange={(event) => setDetail(event.target.value)}
          />
        </Field>
      )}
      <Field label="Comment" optional={needs !== "comment"} hint="Reopening a bug needs one.">
        <Textarea
          required={needs === "comment"}
          value={comment}
          onChange={(event) => setComment(event.target.value)}
        />
      </Field>
      <ApplyButton pending={pending} />
    </Form>
  );
}
