import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { buttonStyles } from "@/components/ui/button";

/** Stands above the password form. A plain link, since it leaves the app for the provider. */
export function SingleSignOnLink({
  provider,
  next,
}: {
  provider: string;
  next: string;
}): ReactNode {
  return (
    <>
      <a
        href={`/sign-in/sso?next=${encodeURIComponent(next)}`}
        className={buttonStyles({ size: "lg" })}
      >
        <KeyRound /> Continue with {provider}
      </a>
      <p className="text-muted flex items-center gap-3 text-xs before:flex-1 before:border-t after:flex-1 after:border-t">
        or with a password
      </p>
    </>
  );
}
