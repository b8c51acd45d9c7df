export const RELEASES_FOLDER = "test/releases";

export const RELEASE_ADMIN = {
  name: "Ada Admin",
  email: "admin@example.org",
  password: "a made-up password for a fixture",
};

/** The made-up history in every release's database. Add to it; old databases hold what is here. */
export async function fillRelease(post: (path: string, body: object) => Promise<void>) {
  const place = { product: "Platform", component: "Etcd" };
  await post("/products", { name: "Platform", components: ["Etcd", "Storage"] });
  await post("/bugs", {
    ...place,
    summary: "A replaced member never joins the quorum",
    version: "4.8.3",
    targetRelease: "4.8.z",
    severity: "high",
    keywords: ["Upgrades"],
    links: ["https://git.example.org/platform/etcd/pull/41"],
    steps: ["Install a cluster of three", "Replace one control-plane node"],
    actual:
      "E0304 09:15:02.114233 1 members.go:88] failed to add member: etcdserver: unhealthy cluster",
    expected: "Three healthy members",
  });
  await post("/bugs/1/comments", { text: "Seen in Zürich too", private: true });
  await post("/bugs/1/transitions", { status: "ON_QA", fixedIn: "4.8.12" });
  await post("/bugs/1/verifications", { result: "pass", build: "4.8.12", steps: ["pass", "pass"] });
  await post("/bugs/1/transitions", {
    status: "CLOSED",
    resolution: "ERRATA",
    advisory: "RHBA-2026:0101",
  });
  await post("/bugs", {
    ...place,
    summary: "Only two members after a node swap",
    confidential: true,
  });
  await post("/bugs/2/transitions", { status: "CLOSED", resolution: "DUPLICATE", duplicateOf: 1 });
}
