import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { announce } from "./shell.js";

/** Tests, their data and generated code do not change what is built. */
const NOT_AN_INPUT = /\.test\.tsx?$|^(?:fixtures|corpus|generated|__snapshots__)$/;

/**
 * @typedef {object} Step
 * @property {string} title
 * @property {string[]} inputs Files and folders.
 * @property {string} output A folder. It keeps the fingerprint of the inputs that it was made from.
 * @property {() => void} make
 */

/**
 * Makes the output unless it was made from these very inputs. Contents are compared, not times,
 * so a pull rebuilds and a change of branch and back does not.
 * @param {Step} step
 */
export function runStep({ title, inputs, output, make }) {
  const stamp = join(output, ".fingerprint");
  const fingerprint = fingerprintFiles(inputs.flatMap(listFiles));
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint) return;

  announce(title);
  rmSync(stamp, { force: true });
  make();
  writeFileSync(stamp, fingerprint);
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function listFiles(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(path)
    .filter((name) => !NOT_AN_INPUT.test(name))
    .sort()
    .flatMap((name) => listFiles(join(path, name)));
}

/** @param {string[]} files */
function fingerprintFiles(files) {
  const hash = createHash("sha256");
  for (const file of files) hash.update(`\0${file}\0`).update(readFileSync(file));
  return hash.digest("hex");
}
