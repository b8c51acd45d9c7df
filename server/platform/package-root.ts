import { join } from "node:path";

/** A path inside the installed package. The command sets the root; tests run from it. */
export function packagePath(...parts: string[]): string {
  return join(
    /* turbopackIgnore: true */ process.env.FIXLINE_PACKAGE_ROOT ?? process.cwd(),
    ...parts,
  );
}

/** The bundle of `server/…/NAME.worker.ts`, for a worker thread to run. */
export function workerPath(name: string): string {
  return packagePath("dist", `${name}.worker.js`);
}
