// NODE_OPTIONS preloads this into every Node process of a test command. In a test runner it
// arranges for a report.
import { existsSync, realpathSync } from "node:fs";
import { isMainThread } from "node:worker_threads";
import { host } from "../../../base/host.ts";
import { REPORTS_VARIABLE } from "../records.ts";
import { hookJest } from "./jest.ts";
import { hookMocha } from "./mocha.ts";
import { hookNodeTest } from "./node-test.ts";
import { hookVitest } from "./vitest.ts";

const folder = host.variables[REPORTS_VARIABLE];
const script = process.argv[1] && existsSync(process.argv[1]) ? realpathSync(process.argv[1]) : "";

function hook(reports: string): void {
  if (
    /\/node_modules\/(?:jest(?:-cli)?\/bin\/jest|react-scripts\/scripts\/test)\.js$/.test(script)
  ) {
    hookJest(reports);
  } else if (script.endsWith("/node_modules/vitest/vitest.mjs")) {
    hookVitest(reports);
  } else if (/\/node_modules\/mocha\/(?:bin|lib\/cli)\//.test(script)) {
    hookMocha(reports);
  } else if (host.variables.NODE_TEST_CONTEXT || !script.includes("/node_modules/")) {
    hookNodeTest(reports, script);
  }
}

if (folder && isMainThread) {
  hook(folder);
}
