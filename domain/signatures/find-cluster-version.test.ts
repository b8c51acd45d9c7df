import { expect, test } from "vitest";
import { findStatedVersion } from "./find-cluster-version";

test.each([
  ['level=debug msg="OpenShift Installer 4.14.7"', "4.14.7"],
  ["Client Version: 4.15.0\nServer Version: 4.14.2\nKubernetes Version: v1.27.6", "4.14.2"],
  [
    'Server Version: version.Info{Major:"1", Minor:"25", GitVersion:"v1.25.4+a1b2c3"}',
    "1.25.4+a1b2c3",
  ],
  ["openshift v3.11.0-0.28.0", "3.11.0-0.28.0"],
  ["pulling ocp-release:4.16.0-rc.1-x86_64", "4.16.0-rc.1"],
  ['Cluster version is 4.12.9\n"Kubelet version" kubeletVersion="v1.25.7"', "4.12.9"],
  ["OpenShift Installer 4.13.1\nOpenShift Installer 4.13.5", "4.13.5"],
  ["etcd Version: 3.5.9", null],
])("%s states %s", (text, version) => {
  expect(findStatedVersion(`\n${text}`)?.version ?? null).toBe(version);
});
