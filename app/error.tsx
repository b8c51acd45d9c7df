"use client";

import type { ComponentProps, ReactNode } from "react";
import { BareShell } from "@/components/shell/bare-shell";
import { PageError } from "@/components/shell/page-error";

export default function RootError(props: ComponentProps<typeof PageError>): ReactNode {
  return (
    <BareShell>
      <PageError {...props} />
    </BareShell>
  );
}
