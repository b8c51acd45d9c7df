import type { ReactNode } from "react";
import { PageNotFound } from "@/components/shell/page-not-found";

export default function RootNotFound(): ReactNode {
  return (
    <main>
      <PageNotFound />
    </main>
  );
}
