import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { Logo } from "@/components/ui/logo";

/** The frame of a page that cannot have the sidebar, since it is not known who is looking. */
export function BareShell({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <header className="bg-canvas flex h-12 items-center border-b px-4 md:px-6">
        <Link href="/" className="flex rounded">
          <Logo />
        </Link>
      </header>
      <main>{children}</main>
    </>
  );
}
