import { clustersContract } from "@/contract/clusters";
import { implementRoutes, signedIn } from "@/server/platform/routes/implement";
import { addCluster, editCluster, reportCluster } from "./change-cluster";
import { getCluster } from "./get-cluster";
import { listClusters } from "./list-clusters";
import { listClustersOfBug } from "./list-clusters-of-bug";

// Public reading does not reach clusters.
const routes = implementRoutes(clustersContract).use(signedIn);

export const clustersRouter = {
  report: routes.report.handler(({ context, input }) => reportCluster(context, input)),
  add: routes.add.handler(({ context, input }) => addCluster(context, input)),
  edit: routes.edit.handler(({ context, input }) => editCluster(context, input)),
  list: routes.list.handler(({ context, input }) => listClusters(context, input)),
  get: routes.get.handler(({ context, input }) => getCluster(context, input.name)),
  ofBug: routes.ofBug.handler(({ context, input }) => listClustersOfBug(context, input)),
};
