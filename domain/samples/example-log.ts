/**
 * A made-up log of a failed upgrade. Against the sample data it shows a bug that an update fixes,
 * one that still needs a backport, and an error that nobody has filed.
 */
export const EXAMPLE_LOG = {
  version: "2.7.2",
  text: [
    "I0314 02:10:41.118204       1 sync.go:96] Upgrading the cluster prod-sin-1",
    "I0314 02:47:09.530871       1 sync.go:212] Applying manifest 431 of 688",
    'E0314 02:47:12.004519       1 sync.go:247] failed to update deployment "lark-ingress/router": etcdserver: mvcc: database space exceeded',
    "I0314 02:47:42.771032       1 sync.go:212] Applying manifest 431 of 688",
    'E0314 02:47:45.290466       1 sync.go:247] failed to update deployment "lark-ingress/router": etcdserver: mvcc: database space exceeded',
    'Warning  FailedAttachVolume  93s  attachdetach-controller  Multi-Attach error for volume "pvc-b27e90d4-15ac-4f03-8d6b-3c9a41e7f580" Volume is already exclusively attached to one node and can\'t be attached to another',
    "E0314 02:49:03.648127       1 scraper.go:149] failed to scrape node metrics: kubelet answered 429 Too Many Requests",
  ].join("\n"),
};
