import { expect, test } from "vitest";
import { findLinks } from "./find-links";
import { recogniseLink } from "./recognise-link";

test.each([
  ["https://github.com/acme/mesh/pull/12/files", "pull-request", "acme/mesh#12"],
  ["https://gitlab.test/net/core/mesh/-/merge_requests/7", "pull-request", "net/core/mesh!7"],
  ["https://review.opendev.org/c/acme/mesh/+/8123", "gerrit", "acme/mesh change 8123"],
  ["https://review.openstack.org/#/c/8123/", "gerrit", "Change 8123"],
  ["https://review.openstack.org/8123", "gerrit", "Change 8123"],
  ["https://github.com/acme/mesh/commit/0a1b2c3d4e5f", "commit", "acme/mesh@0a1b2c3"],
  ["https://git.test/cgit/acme/mesh/commit/?id=0a1b2c3d4e", "commit", "acme/mesh@0a1b2c3"],
  ["https://bugs.test/show_bug.cgi?id=44", "tracker", "Bug 44"],
  ["https://issues.test/browse/NET-9", "tracker", "NET-9"],
  ["https://kubernetes.io/docs/concepts/", "document", "kubernetes.io/docs/concepts"],
  ["https://10.0.0.1:6443/healthz", "other", "10.0.0.1:6443/healthz"],
])("recognises %s", (url, kind, label) => {
  expect(recogniseLink(url)).toEqual({ kind, label });
});

test("lists what a person cited once, and nothing that a program printed", () => {
  const text = `Fixed (see https://github.com/acme/mesh/pull/12).
Also [the diff](https://github.com/acme/mesh/pull/12/files) and https://api.test:6443/healthz.
W0102 10:00:00.000001 1 main.go:9] deprecated, see https://github.com/acme/mesh/issues/3
{"help": "https://docs.test/errors"}`;
  expect(findLinks(text)).toEqual([
    { url: "https://github.com/acme/mesh/pull/12", kind: "pull-request" },
  ]);
});
