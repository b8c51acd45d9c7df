import type { Api } from "./world";

/** A made-up controller's error line. Each `reason` is another fault, on whichever cluster. */
export function faultLine(reason: string, address = "10.0.4.17") {
  return `E0314 09:26:53.589793       1 reconciler.go:212] failed to sync endpoint ${address}:9443: ${reason}`;
}

/** Takes a bug through QA, and closes it with an advisory. */
export async function ship(
  api: Api,
  id: number,
  build: string,
  advisory = `ORBA-2025:${1000 + id}`,
) {
  await api.bugs.transition({ id, status: "ON_QA", fixedIn: build });
  await api.bugs.verify({ id, result: "pass", build });
  await api.bugs.transition({ id, status: "CLOSED", resolution: "ERRATA", advisory });
}
