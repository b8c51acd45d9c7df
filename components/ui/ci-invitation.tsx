import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "./button";
import { CodeBlock } from "./code-block";
import { EmptyState } from "./states";

interface CiInvitationProps {
  icon: LucideIcon;
  title: string;
  description: string;
  command: string;
}

/** For a page that stays empty until CI runs a command. */
export function CiInvitation({ command, ...message }: CiInvitationProps): ReactNode {
  return (
    <div className="mx-auto flex w-full max-w-2xl flex-col gap-3">
      <EmptyState {...message} className="pb-3" />
      <CodeBlock text={command} isCommand />
      <ButtonLink href="/settings/keys" className="self-center">
        Make a key for CI
      </ButtonLink>
    </div>
  );
}
