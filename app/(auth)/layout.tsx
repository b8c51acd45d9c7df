import type { ReactNode } from "react";
import { Logo } from "@/components/ui/logo";

export default function AuthLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <main className="bg-canvas flex min-h-dvh flex-col items-center gap-6 px-4 py-8 sm:pt-[10dvh]">
      <Logo />
      {children}
    </main>
  );
}
