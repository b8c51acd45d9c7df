"use client";

import { Monitor, Moon, Sun } from "lucide-react";
import { useTheme } from "next-themes";
import type { ReactNode } from "react";
import { IconButton } from "@/components/ui/button";
import { Menu, MenuCheckItem } from "@/components/ui/menu";

const THEMES = [
  { name: "light", label: "Light", icon: Sun },
  { name: "dark", label: "Dark", icon: Moon },
  { name: "system", label: "Match the system", icon: Monitor },
];

export function ThemeMenu(): ReactNode {
  const { theme, setTheme } = useTheme();
  const trigger = (
    // The server does not know the theme, so CSS chooses the icon.
    <IconButton label="Theme" size="md">
      <Sun className="dark:hidden" />
      <Moon className="not-dark:hidden" />
    </IconButton>
  );
  return (
    <Menu trigger={trigger} side="top">
      {THEMES.map(({ name, label, icon: Icon }) => (
        <MenuCheckItem key={name} checked={theme === name} onSelect={() => setTheme(name)}>
          <Icon /> {label}
        </MenuCheckItem>
      ))}
    </Menu>
  );
}
