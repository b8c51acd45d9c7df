import { bugsContract } from "./bugs";
import { commentsContract } from "./comments";
import { historyContract } from "./history";
import { jobsContract } from "./jobs";
import { peopleContract } from "./people";
import { productsContract } from "./products";

export const contract = {
  bugs: bugsContract,
  comments: commentsContract,
  history: historyContract,
  jobs: jobsContract,
  people: peopleContract,
  products: productsContract,
};
