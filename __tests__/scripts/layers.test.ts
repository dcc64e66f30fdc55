import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { layerProblem } from "../../scripts/layers.mjs";
import { PROJECT } from "../support/files.ts";

test.each([
  ["cli/main.ts", "../commands/run.ts", true],
  ["run/a/b/c.ts", "../../../base/text.ts", true],
  ["run/a/b.ts", "../pipeline.ts", true],
  ["action/log.ts", "@actions/core", true],
  ["commands/run.ts", "../cli/output.ts", false],
  ["commands/x/a.ts", "../../cli/output.ts", false],
  ["verify/checks.ts", "../run/context.ts", false],
  ["agents/cursor.ts", "../brief/brief.ts", false],
  ["git/git.ts", "./../policy/guidance.ts", false],
  ["cli/main.ts", "@actions/core", false],
  ["utils/misc.ts", "../base/text.ts", false],
])("src/%s may import %s: %s", (file, specifier, allowed) => {
  expect(layerProblem(join(PROJECT, "src", file), specifier) === undefined).toBe(allowed);
});
