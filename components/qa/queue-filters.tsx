import type { ReactNode } from "react";
import { Segmented } from "@/components/ui/segmented";
import { Select } from "@/components/ui/select";
import type { Queue, QueueFilter } from "@/contract/qa";
import { NONE } from "@/domain/query/fields";

const SCOPES = [
  { value: "mine", label: "For me" },
  { value: "all", label: "Everyone" },
] as const;

interface QueueFiltersProps extends QueueFilter {
  builds: Queue["builds"];
  onChange: (change: { scope?: QueueFilter["scope"]; build?: string | null }) => void;
}

export function QueueFilters({ scope, build, builds, onChange }: QueueFiltersProps): ReactNode {
  const counts = new Map(builds.map((row) => [row.build ?? NONE, row.count]));
  // The chosen build stays on show after its last bug has gone.
  if (build && !counts.has(build)) counts.set(build, 0);
  return (
    <>
      <Segmented
        label="Whose bugs"
        options={SCOPES}
        value={scope}
        onChange={(value) => onChange({ scope: value })}
      />
      <Select
        aria-label="Build"
        className="w-44"
        value={build ?? ""}
        onChange={({ target }) => onChange({ build: target.value || null })}
      >
        <option value="">All builds</option>
        {[...counts].map(([name, count]) => (
          <option key={name} value={name}>
            {name === NONE ? "No build given" : name} ({count})
          </option>
        ))}
      </Select>
    </>
  );
}
