import type { ReactNode } from "react";
import { Avatar } from "@/components/ui/avatar";

interface PersonItemProps {
  name: string;
  email: string | null;
  badge?: ReactNode;
  /** What stands at the row's end, or below it on a phone. */
  children: ReactNode;
}

export function PersonItem({ name, email, badge, children }: PersonItemProps): ReactNode {
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1.5 px-4 py-2.5">
      <Avatar name={name} size="md" />
      <div className="min-w-0 flex-1 basis-44">
        <p className="flex items-center gap-2">
          <span className="truncate font-medium">{name}</span> {badge}
        </p>
        <p className="text-muted truncate text-xs">{email ?? "No address known"}</p>
      </div>
      <div className="ml-auto flex items-center gap-2">{children}</div>
    </li>
  );
}
