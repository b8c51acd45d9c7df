"use client";

import type { ReactNode } from "react";
import { PageHeader } from "@/components/ui/page";
import { ErrorState } from "@/components/ui/states";

export function PageError({ error }: { error: Error & { digest?: string } }): ReactNode {
  const reference = error.digest ? ` The server's log has the cause under ${error.digest}.` : "";
  return (
    <>
      <PageHeader title="Something went wrong" />
      <ErrorState
        title="This page could not be shown"
        message={`Nothing that was saved is affected.${reference}`}
        onRetry={() => location.reload()}
      />
    </>
  );
}
