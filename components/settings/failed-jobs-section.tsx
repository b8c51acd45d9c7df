"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { CircleCheck, RotateCw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { api, client } from "@/components/api/client";
import { toastError } from "@/components/api/errors";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { formatCount } from "@/components/ui/format";
import { RelativeTime } from "@/components/ui/relative-time";
import { Section } from "@/components/ui/section";
import type { FailedJob } from "@/contract/jobs";
import { JOB_LABELS } from "@/domain/job-labels";
import { ConfirmAction } from "./confirm-action";
import { ListCard } from "./list-card";
import { useListPosition } from "./list-pages";

const REFRESH_MS = 3000;

export function FailedJobsSection(): ReactNode {
  const { paging } = useListPosition();
  const jobs = useQuery(
    api.jobs.listFailed.queryOptions({ input: paging, refetchInterval: REFRESH_MS }),
  );
  const shown = jobs.data?.items ?? [];
  return (
    <Section
      title="Failed jobs"
      description="Work in the background, such as mail and webhooks, is tried again by itself at growing intervals."
      actions={shown.length > 1 && <RetryButton label="Retry these" jobs={shown} />}
    >
      <ListCard
        query={jobs}
        empty={{
          icon: CircleCheck,
          title: "Nothing has failed",
          description: "A job that fails shows here, with the reason.",
        }}
      >
        {(job) => <JobItem key={job.id} job={job} />}
      </ListCard>
    </Section>
  );
}

function JobItem({ job }: { job: FailedJob }): ReactNode {
  const [discarding, setDiscarding] = useState(false);
  const { id, kind, error, attempts, createdAt, nextAttemptAt } = job;
  return (
    <li className="flex flex-col gap-1.5 p-3">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <span className="font-medium">{JOB_LABELS[kind] ?? kind}</span>
        {nextAttemptAt ? (
          <Badge tone="warning">
            Next try <RelativeTime date={nextAttemptAt} />
          </Badge>
        ) : (
          <Badge tone="danger">Given up</Badge>
        )}
        <span className="text-muted text-xs">
          Queued <RelativeTime date={createdAt} /> · {formatCount(attempts, "try", "tries")}
        </span>
        <span className="ml-auto flex gap-1.5">
          <Button size="sm" variant="ghost" onClick={() => setDiscarding(true)}>
            Discard
          </Button>
          <RetryButton label="Retry" jobs={[job]} />
        </span>
      </div>
      <p className="text-muted font-mono text-xs wrap-anywhere">{error}</p>
      {discarding && (
        <ConfirmAction
          title="Discard this job?"
          description="Its work will never be done."
          confirmLabel="Discard job"
          action={() => client.jobs.discard({ id })}
          onClose={() => setDiscarding(false)}
        />
      )}
    </li>
  );
}

function RetryButton({ label, jobs }: { label: string; jobs: FailedJob[] }): ReactNode {
  const retry = useMutation({
    mutationFn: () => Promise.all(jobs.map(({ id }) => client.jobs.retry({ id }))),
    onSuccess: ({ length }) => toast.success(`Trying ${formatCount(length, "job")} again`),
    onError: toastError,
  });
  return (
    <Button size="sm" loading={retry.isPending} onClick={() => retry.mutate()}>
      <RotateCw /> {label}
    </Button>
  );
}
