"use client";

import { type DehydratedState, HydrationBoundary } from "@tanstack/react-query";
import { type ReactNode, useMemo } from "react";

/** Takes the state as JSON: React passes one string far faster than a tree of objects. */
export function Hydrate({ json, children }: { json: string; children: ReactNode }): ReactNode {
  const state = useMemo(() => JSON.parse(json) as DehydratedState, [json]);
  return <HydrationBoundary state={state}>{children}</HydrationBoundary>;
}
