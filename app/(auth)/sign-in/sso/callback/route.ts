import { getDatabase } from "@/server/platform/database/get-database";
import { getSettings } from "@/server/platform/settings";
import { finishSingleSignOn } from "@/server/single-sign-on/flow";

export const dynamic = "force-dynamic";

export function GET(request: Request): Promise<Response> {
  return finishSingleSignOn(getDatabase(), request, getSettings().oidc);
}
