import { parseAsStringLiteral } from "nuqs/server";
import { PERIOD_UNITS } from "@/domain/dashboard/periods";

export const dashboardParameters = { by: parseAsStringLiteral(PERIOD_UNITS).withDefault("week") };
