"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { Logo } from "@/components/ui/logo";
import { findCurrentHref, listDestinations } from "./destinations";
import { SidebarGroup, SidebarLink } from "./sidebar-link";
import { ThemeMenu } from "./theme-menu";
import { UserMenu } from "./user-menu";
import { useViewer } from "./viewer";

export function Sidebar(): ReactNode {
  const viewer = useViewer();
  const currentHref = findCurrentHref(usePathname());
  return (
    <div className="flex h-full flex-col">
      <div className="flex h-12 shrink-0 items-center px-4">
        <Link href="/" className="flex rounded">
          <Logo />
        </Link>
      </div>
      <nav aria-label="Main" className="flex flex-1 flex-col gap-4 overflow-y-auto px-2.5 py-1.5">
        {listDestinations(viewer?.role ?? null).map(({ title, destinations }) => (
          <SidebarGroup key={title ?? ""} title={title}>
            {destinations.map(({ href, label, icon }) => (
              <SidebarLink
                key={href}
                href={href}
                label={label}
                icon={icon}
                current={href === currentHref}
              />
            ))}
          </SidebarGroup>
        ))}
      </nav>
      <div className="flex items-center gap-1 p-2.5">
        <UserMenu />
        <ThemeMenu />
      </div>
    </div>
  );
}
