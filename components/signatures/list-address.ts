import {
  createLoader,
  createSerializer,
  parseAsInteger,
  parseAsString,
  parseAsStringLiteral,
} from "nuqs/server";
import { toCursor } from "@/components/navigation/to-cursor";
import {
  SIGNATURE_VIEWS,
  type SignatureListInput,
  type SignatureView,
} from "@/contract/signatures";

export const PAGE_SIZE = 50;

/** What the address of the list of signatures holds. */
export const listParams = {
  view: parseAsStringLiteral(SIGNATURE_VIEWS).withDefault("all"),
  q: parseAsString.withDefault(""),
  from: parseAsInteger.withDefault(0),
};

export const readListParams = createLoader(listParams);
export const writeListParams = createSerializer(listParams);

export function toListInput(params: {
  view: SignatureView;
  q: string;
  from: number;
}): SignatureListInput {
  const cursor = toCursor(params.from);
  return { view: params.view, q: params.q.slice(0, 255), limit: PAGE_SIZE, cursor };
}
