"use client";

import { QueryClientProvider } from "@tanstack/react-query";
import { ThemeProvider } from "next-themes";
import { NuqsAdapter } from "nuqs/adapters/next/app";
import { useState, type ReactNode } from "react";
import { createQueryClient } from "@/components/api/query-client";
import { Toaster } from "@/components/ui/toaster";
import { preloadFonts } from "./preload-fonts";

/** The script matters only in the server's HTML. React warns if it renders a live one itself. */
const THEME_SCRIPT = { type: typeof window === "undefined" ? undefined : "text/plain" };

interface ProvidersProps {
  /** Lets the theme's inline script through the content security policy. */
  nonce: string | undefined;
  children: ReactNode;
}

export function Providers({ nonce, children }: ProvidersProps): ReactNode {
  const [queryClient] = useState(createQueryClient);
  preloadFonts();
  return (
    <ThemeProvider attribute="class" nonce={nonce} scriptProps={THEME_SCRIPT}>
      <QueryClientProvider client={queryClient}>
        <NuqsAdapter>{children}</NuqsAdapter>
        <Toaster />
      </QueryClientProvider>
    </ThemeProvider>
  );
}
