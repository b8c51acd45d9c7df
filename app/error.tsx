"use client";

import type { ComponentProps, ReactNode } from "react";
import { PageError } from "@/components/shell/page-error";

export default function RootError(props: ComponentProps<typeof PageError>): ReactNode {
  return (
    <main>
      <PageError {...props} />
    </main>
  );
}
