import { z } from "zod";
import { CLUSTER_SOURCES } from "@/domain/clusters/version-history";
import { EXPOSURES, HIT_STATES } from "@/domain/exposure/judge-cluster";
import { api, flag, id, listOf, name, paging, shortText, timestamp } from "./common";
import { bugLine } from "./ranked-bug";
import { sighting } from "./sightings";
import { origin } from "./upgrades";

const text = z.string().nullable();
const byName = z.object({ name });

const clusterReport = z.strictObject({
  name,
  product: name,
  version: name,
  platform: shortText.nullish().describe("Left out, it stays as it is."),
});
export type ClusterReport = z.infer<typeof clusterReport>;

const clusterEdit = clusterReport
  .partial({ product: true, version: true })
  .extend({ retired: z.boolean().optional() });
export type ClusterEdit = z.infer<typeof clusterEdit>;

const hit = bugLine.extend({
  state: z
    .enum(HIT_STATES)
    .describe("What the bug means for the version that the cluster runs now."),
  lastSeen: timestamp,
  fixedIn: text.describe("A released version that brings the fix."),
});
export type ClusterBug = z.infer<typeof hit>;

const cluster = z.object({
  name: z.string(),
  product: text,
  version: text,
  platform: text,
  heardAt: timestamp,
  retiredAt: timestamp.nullable(),
});
export type Cluster = z.infer<typeof cluster>;

const listedCluster = cluster.extend({
  bugs: z.array(hit).describe("The bugs seen there on the version that it runs."),
});
export type ListedCluster = z.infer<typeof listedCluster>;

const stretch = z.object({
  version: z.string(),
  source: z.enum(CLUSTER_SOURCES),
  firstAt: timestamp,
  lastAt: timestamp,
});

const clusterInDetail = cluster.extend({
  bugs: z.array(hit).describe("The bugs seen there, those that it still has first."),
  remedy: z
    .object({ version: z.string(), fixes: z.array(z.number()) })
    .nullable()
    .describe("The lowest released version that fixes as many of those as any does."),
  history: z.array(stretch).describe("Its latest versions, the newest first."),
  alerts: z
    .array(sighting.extend({ template: z.string() }))
    .describe("Its latest alerts, the unresolved ones first."),
});
export type ClusterInDetail = z.infer<typeof clusterInDetail>;

const clusterFilter = z.object({
  product: name.optional(),
  q: shortText.optional().describe("Words of its name, product, version or platform."),
  retired: flag.default(false),
  ...paging,
});
export type ClusterFilter = z.output<typeof clusterFilter>;

const clustersOfBug = listOf(
  cluster.pick({ name: true, version: true, platform: true }).extend({ state: z.enum(EXPOSURES) }),
).extend({
  affected: z.number(),
  regressed: z.number().describe("How many more showed it on a version that should hold the fix."),
  unknown: z.number().describe("How many more run a version that may or may not have the bug."),
  origin,
});
export type ClustersOfBug = z.infer<typeof clustersOfBug>;

const tags = ["Clusters"];

export const clustersContract = {
  report: api
    .meta({ scope: "ci" })
    .route({
      method: "PUT",
      path: "/clusters/{name}",
      tags,
      summary: "Say what a cluster runs now",
      description: "It adds a new cluster, and brings a retired one back.",
    })
    .input(clusterReport)
    .output(cluster),
  add: api
    .route({
      method: "POST",
      path: "/clusters",
      tags,
      summary: "Add a cluster, unless its name is taken",
    })
    .input(clusterReport)
    .output(cluster),
  list: api
    .route({ method: "GET", path: "/clusters", tags, summary: "List clusters, by name" })
    .input(clusterFilter)
    .output(listOf(listedCluster)),
  get: api
    .route({ method: "GET", path: "/clusters/{name}", tags, summary: "Read a cluster" })
    .input(byName)
    .output(clusterInDetail),
  edit: api
    .meta({ scope: "ci" })
    .route({
      method: "PATCH",
      path: "/clusters/{name}",
      tags,
      summary: "Edit a cluster, retire it or bring it back",
      description: "What is left out stays as it is.",
    })
    .input(clusterEdit)
    .output(cluster),
  ofBug: api
    .route({
      method: "GET",
      path: "/bugs/{id}/clusters",
      tags,
      summary: "List the clusters that have a bug, the affected ones first",
    })
    .input(z.object({ id, ...paging }))
    .output(clustersOfBug),
};
