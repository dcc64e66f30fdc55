// What the user has in their working tree and has not committed.
import { host } from "../base/host.ts";
import { nulSeparated } from "./checkout.ts";
import { git, ignoreGitError } from "./git.ts";
import type { GitLayout } from "./layout.ts";

/** The user's own settings count here, as their ignore file does, but no program of theirs runs. */
export async function uncommittedPaths(
  { root, gitFolder }: GitLayout,
  signal: AbortSignal,
): Promise<string[]> {
  const call = { cwd: root, signal, env: { HOME: host.home, XDG_CONFIG_HOME: host.configHome } };
  const place = [`--git-dir=${gitFolder}`, `--work-tree=${root}`];
  const filters = await git(
    [...place, "config", "-z", "--name-only", "--get-regexp", "^filter\\."],
    call,
  ).catch(ignoreGitError);
  const switchedOff = ["core.fsmonitor", ...(filters ? nulSeparated(filters) : [])];
  const options = [
    "-z",
    "--porcelain",
    "--no-renames",
    "--untracked-files=normal",
    "--ignore-submodules=dirty",
  ];
  const status = await git(
    [...switchedOff.flatMap((name) => ["-c", `${name}=`]), ...place, "status", ...options],
    call,
  ).catch(ignoreGitError);
  return (status ? nulSeparated(status) : []).map((entry) => entry.slice("XY ".length));
}
