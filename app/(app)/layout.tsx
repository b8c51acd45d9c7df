import type { ReactNode } from "react";
import { AppShell } from "@/components/shell/app-shell";
import { ViewerProvider } from "@/components/shell/viewer";
import { pageContext } from "@/server/platform/auth/page-context";

export default async function AppLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { actor } = await pageContext();
  return (
    <ViewerProvider viewer={actor}>
      <AppShell>{children}</AppShell>
    </ViewerProvider>
  );
}
