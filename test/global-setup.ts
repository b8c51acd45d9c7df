import { bundleCommand } from "../scripts/tasks/build.js";

/** Worker threads and the command's own tests run the bundle, so it is brought up to date first. */
export function setup() {
  try {
    bundleCommand();
  } catch {
    // Code that is half-written elsewhere should not stand in the way of a unit test.
    console.error("The command could not be built, so the tests that run it will fail.");
  }
}
