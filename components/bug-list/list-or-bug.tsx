"use client";

import { usePathname } from "next/navigation";
import { type ReactNode, useState } from "react";
import { BugOverList } from "@/components/bug-page/bug-view";
import { readBugPath } from "@/components/navigation/bug-path";
import { SetAside } from "@/components/ui/set-aside";
import { BugList } from "./bug-list";

/**
 * A bug that is opened from the list is drawn here, under its own address, from the API's answer.
 * The list waits hidden behind it, so neither the click nor Back has the server render a page.
 */
export function ListOrBug(): ReactNode {
  const id = readBugPath(usePathname());
  // Back from another page can lead straight to the bug.
  const [hasList, setHasList] = useState(id === null);
  if (id === null && !hasList) setHasList(true);
  return (
    <>
      <SetAside isHidden={id !== null}>{hasList && <BugList />}</SetAside>
      {id && <BugOverList key={id} id={id} startsAtTop={hasList} />}
      {/* Next announces only the pages that it has fetched. */}
      <p aria-live="polite" className="sr-only">
        {id && `Bug ${id} is open`}
      </p>
    </>
  );
}
