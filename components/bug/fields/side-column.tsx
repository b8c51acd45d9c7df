import type { ReactNode } from "react";
import type { Bug } from "@/contract/bug";
import { BugOrigin } from "./bug-origin";
import { BugProperties } from "./bug-properties";
import { BugRelations } from "./bug-relations";
import { BugAdvisories, BugKeywords, BugLinks, BugPeople } from "./bug-sets";

export function SideColumn({ bug }: { bug: Bug }): ReactNode {
  return (
    <div className="divide-y *:py-3 *:empty:hidden">
      <BugProperties bug={bug} />
      <div>
        <BugAdvisories bug={bug} />
        <BugLinks bug={bug} />
        <BugRelations bug={bug} />
        <BugKeywords bug={bug} />
      </div>
      <div>
        <BugPeople bug={bug} field="needinfo" />
        <BugPeople bug={bug} field="watchers" />
      </div>
      <div>
        <BugOrigin bug={bug} />
      </div>
    </div>
  );
}
