import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { cn } from "@/components/ui/cn";

interface AuthCardProps {
  title: string;
  description?: string;
  footer?: string;
  wide?: boolean;
  children: ReactNode;
}

/** The whole of a page that is seen before signing in. */
export function AuthCard({ title, description, footer, wide, children }: AuthCardProps): ReactNode {
  return (
    <>
      <Card
        className={cn(
          "flex w-full flex-col gap-5 rounded-xl p-6 shadow-xs",
          wide ? "max-w-lg" : "max-w-sm",
        )}
      >
        <div>
          <h1 className="text-lg font-semibold">{title}</h1>
          {description && <p className="text-muted mt-1">{description}</p>}
        </div>
        {children}
      </Card>
      {footer && <p className="text-muted max-w-sm text-center text-xs text-balance">{footer}</p>}
    </>
  );
}
