import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

/** @param {string} message */
export function announce(message) {
  console.error(`▸ ${message}`);
}

/**
 * Runs a program, the project's own tools included, and says whether it succeeded.
 * Its output goes to stderr, since `npm pack` and `npm start` give their result on stdout.
 * @param {string} program
 * @param {string[]} args
 * @param {{ stdout?: 1 | 2 }} [options]
 * @returns {boolean}
 */
export function attempt(program, args, { stdout = 2 } = {}) {
  const PATH = resolve("node_modules", ".bin") + delimiter + process.env.PATH;
  const { status } = spawnSync(program, args, {
    stdio: ["inherit", stdout, "inherit"],
    env: { ...process.env, PATH, NEXT_TELEMETRY_DISABLED: "1", CHECKPOINT_DISABLE: "1" },
    // On Windows, npm and the tools that it links are batch files.
    shell: process.platform === "win32",
  });
  return status === 0;
}

/**
 * @param {string} program
 * @param {string[]} args
 */
export function run(program, args) {
  if (!attempt(program, args)) throw new Error(`\`${[program, ...args].join(" ")}\` failed.`);
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function findProgram(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}
