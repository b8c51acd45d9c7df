import { z } from "zod";
import { api } from "./common";

const tags = ["Sample data"];
const path = "/samples";
const state = z.object({ present: z.boolean() });

export const samplesContract = {
  get: api
    .route({ method: "GET", path, tags, summary: "Tell whether the sample data is here" })
    .output(state),
  add: api
    .route({ method: "POST", path, tags, summary: "Add the made-up sample data" })
    .output(state),
  remove: api
    .route({ method: "DELETE", path, tags, summary: "Remove the sample data" })
    .output(state),
};
