import {
  createLoader,
  createSerializer,
  type inferParserType,
  parseAsBoolean,
  parseAsInteger,
  parseAsString,
} from "nuqs/server";
import { toCursor } from "@/components/navigation/to-cursor";
import type { ClusterFilter } from "@/contract/clusters";
import type { DeploymentFilter } from "@/contract/deployments";
import { storableText } from "@/domain/bugs/storable-text";

export const PAGE_SIZE = 50;

/** What the address of the list of clusters holds. */
export const listParams = {
  retired: parseAsBoolean.withDefault(false),
  q: parseAsString.withDefault(""),
  from: parseAsInteger.withDefault(0),
};

export const readListParams = createLoader(listParams);
export const writeListParams = createSerializer(listParams);

export function toListInput({
  retired,
  q,
  from,
}: inferParserType<typeof listParams>): ClusterFilter {
  const cursor = toCursor(from);
  return { retired, q: storableText(q.slice(0, 255)), limit: PAGE_SIZE, cursor };
}

/** Asks for the deployments that a cluster's page shows. */
export function deploymentsInput(cluster: string): DeploymentFilter {
  return { cluster, limit: 10 };
}
