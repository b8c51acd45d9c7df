import { getSettings } from "@/server/platform/settings";
import { beginSingleSignOn } from "@/server/single-sign-on/flow";

export function GET(request: Request): Promise<Response> {
  return beginSingleSignOn(request, getSettings().oidc);
}
