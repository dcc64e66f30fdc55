// Runs after every job, so it loads nothing unless the main step left work undone.
import { host } from "../base/host.ts";

const unfinished = [host.variables.STATE_uploads, host.variables.STATE_leftovers].some(
  (saved) => saved && saved !== "[]",
);
if (unfinished) {
  void import("./rescue.ts").then(({ rescue }) => rescue());
}
