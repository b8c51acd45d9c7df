import {
  type inferParserType,
  parseAsInteger,
  parseAsString,
  parseAsStringLiteral,
} from "nuqs/server";
import { QUEUE_SCOPES, type QueueFilter } from "@/contract/qa";

export const queueParameters = {
  scope: parseAsStringLiteral(QUEUE_SCOPES).withDefault("mine"),
  build: parseAsString,
  bug: parseAsInteger,
};

export function queueFilter({
  scope,
  build,
}: inferParserType<typeof queueParameters>): QueueFilter {
  return build ? { scope, build } : { scope };
}
