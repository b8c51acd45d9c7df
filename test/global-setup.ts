// Worker threads and the command's own tests run the bundle, so it is brought up to date first.
export { bundleCommand as setup } from "../scripts/tasks/build.js";
