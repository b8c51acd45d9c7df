import { describeApi } from "@/server/openapi/describe-api";

export async function GET(): Promise<Response> {
  return Response.json(await describeApi());
}
