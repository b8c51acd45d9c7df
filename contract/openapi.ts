import { api, download } from "./common";

export const openapiContract = {
  get: api
    .route({
      method: "GET",
      path: "/openapi.json",
      tags: ["Reference"],
      summary: "Read this API's OpenAPI document",
    })
    .meta({ anonymous: true })
    .output(download),
};
