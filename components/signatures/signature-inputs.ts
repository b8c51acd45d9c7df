import { createLoader, parseAsNumberLiteral } from "nuqs/server";
import type { Paging } from "@/contract/common";

// The signature's page loads its first answers on the server, with the inputs that its parts use.

export const BUGS_ON_A_PAGE = 10;

export function toBugsInput(id: number, from = 0): Paging & { id: number } {
  return { id, limit: BUGS_ON_A_PAGE, cursor: String(from) };
}

export const CHART_RANGES = [7, 30, 90, 365] as const;
export const chartParams = { days: parseAsNumberLiteral(CHART_RANGES).withDefault(90) };
export const readChartParams = createLoader(chartParams);
