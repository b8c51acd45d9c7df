/** A made-up Bugzilla page, for "Try an example". It names no product, so it can be filed under any. */
export const EXAMPLE_REPORT = `Bug 480213 - Example: image registry stays degraded after its storage keys are rotated

Status:\tCLOSED ERRATA\tSeverity:\thigh
Version:\t4.16\tTarget Release:\t4.17.0

Description Noor Haddad 2025-03-04 09:15:00 UTC

Description of problem:
This report is made up. After the object store's keys are rotated, the registry keeps using the old ones, and every push fails.

Version-Release number of selected component (if applicable):
4.16.9

How reproducible: Always

Steps to Reproduce:
1. Install a cluster with the registry on S3 storage
2. Rotate the keys, and update the registry's secret
3. Push any image

Actual results:
The operator reports Degraded, and its log repeats:

E0304 09:02:11.482913       1 controller.go:377] unable to sync storage configuration: InvalidAccessKeyId: the access key does not exist, status code: 403

Expected results:
The registry restarts with the new keys, and the push succeeds.

Additional info:
REGISTRY_STORAGE_S3_BUCKET: images-lab
REGISTRY_STORAGE_S3_REGION: eu-west-1
REGISTRY_STORAGE_S3_SECRETKEY: made0Up1Example2Key3

Comment 1 Ivo Petrov 2025-03-04 13:40:00 UTC

The deployment is not rolled out when the secret changes. As a workaround, delete the registry's pods.

The fix is in https://git.example.org/platform/registry-operator/pull/912

Comment 2 May Lin 2025-03-11 08:05:00 UTC

Verified on 4.17.0-rc.1: the pods restart, and pushes succeed.

Comment 3 errata-bot 2025-04-01 12:00:00 UTC

Closed with a resolution of ERRATA: https://errata.example.org/errata/EXBA-2025:0412`;
