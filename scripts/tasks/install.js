import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { announce, run } from "./shell.js";

/** @typedef {{ version?: string, optional?: boolean, devOptional?: boolean }} LockedPackage */

/** Installs the locked packages, unless they are there already. */
export function install() {
  if (!matchesLockfile()) {
    announce("Installing packages (a few minutes, if SQLite has to be compiled)");
    run("npm", ["ci", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error"]);
  } else if (!canLoadSqlite()) {
    announce("Compiling SQLite for this version of Node (about two minutes)");
    run("npm", ["rebuild", "better-sqlite3"]);
  }
}

function matchesLockfile() {
  // npm writes this record last, so an interrupted install has none.
  const record = "node_modules/.package-lock.json";
  if (!existsSync(record)) return false;
  const installed = readPackages(record);
  return Object.entries(readPackages("package-lock.json")).every(([path, locked]) => {
    const found = installed[path];
    if (found) return found.version === locked.version;
    return path === "" || locked.optional === true || locked.devOptional === true;
  });
}

/**
 * @param {string} lockfile
 * @returns {Record<string, LockedPackage>}
 */
function readPackages(lockfile) {
  return JSON.parse(readFileSync(lockfile, "utf8")).packages;
}

/** In a process of its own, because an addon built for another Node may crash it. */
function canLoadSqlite() {
  const script = 'new (require("better-sqlite3"))(":memory:")';
  return spawnSync(process.execPath, ["--input-type=commonjs", "-e", script]).status === 0;
}
