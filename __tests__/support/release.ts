import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { git, newFolder, PROJECT } from "./files.ts";
import { start, type Launch } from "./programs.ts";

/** The commit of the first release, which wrote version 1 of every stored format. */
const FIRST_RELEASE = "6f2c96e";

let program: string | undefined;

/** Runs the command line of the first release. It needs this repository's history. */
export function releasedCli(args: string[], launch?: Launch) {
  if (!program) {
    const folder = newFolder();
    git(PROJECT, "archive", "--output", join(folder, "dist.tar"), FIRST_RELEASE, "dist");
    execFileSync("tar", ["-xf", "dist.tar"], { cwd: folder });
    program = join(folder, "dist/cli.js");
  }
  return start([process.execPath, program, ...args], launch).done;
}
