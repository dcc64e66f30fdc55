// The setup and the test command for a commit, and for a patch of it.
import { join } from "node:path";
import { UserError } from "../base/errors.ts";
import { syntheticTestCommand } from "../demo/synthetic.ts";
import { CommitFiles } from "../git/commit-files.ts";
import { Source } from "../git/source.ts";
import { SYNTHETIC } from "../options/inputs.ts";
import type { Request } from "../options/request.ts";
import { changesDependencies } from "./install-only.ts";
import {
  chooseCommands,
  isAutomatic,
  NO_TEST_COMMAND,
  type TestCommands,
} from "./project/index.ts";

/** `from` names the files that the commands were taken from, unless the user gave them. */
export type ChosenCommands = TestCommands & { from?: string[] };

/** `changed` are the files of the patch. */
export async function commandsFor(
  request: Request,
  source: Source,
  subfolder: string,
  base: CommitFiles,
  changed: readonly string[],
): Promise<ChosenCommands | undefined> {
  const { checks } = request;
  if (request.source.repo === SYNTHETIC && isAutomatic(checks.test)) {
    return { test: syntheticTestCommand(base.tree), setup: checks.setup };
  }
  // What the user has installed cannot stand in for a setup if the patch changes the dependencies.
  const workingFolder = changesDependencies(changed)
    ? undefined
    : join(source.layout.root, subfolder);
  return chooseCommands(checks, base, subfolder, { workingFolder, changed, runsHere: true });
}

export function requireCommands(commands: ChosenCommands | undefined): ChosenCommands {
  if (commands) {
    return commands;
  }
  throw new UserError(
    NO_TEST_COMMAND,
    "Set `test` (`--test`) to the command that runs the tests.",
    "no_test_command",
  );
}
