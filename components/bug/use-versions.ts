import { useQuery } from "@tanstack/react-query";
import { api } from "@/components/api/client";
import type { VersionSuggestions } from "@/contract/products";

const NONE: VersionSuggestions = { versions: [], targetReleases: [], builds: [] };

export function useVersions(product: string): VersionSuggestions {
  return useQuery(api.products.versions.queryOptions({ input: { product } })).data ?? NONE;
}
