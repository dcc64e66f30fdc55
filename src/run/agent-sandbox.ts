// What the agent may see, and which variables it gets.
import { join } from "node:path";
import type { Invocation } from "../agents/adapter.ts";
import { realPath } from "../base/files.ts";
import { host, type Environment } from "../base/host.ts";
import type { Checkout } from "../git/lone-commit.ts";
import { allowedEnvironment, findProgram } from "../process/programs.ts";
import { gitFoldersIn, hiddenPaths } from "../sandbox/hidden-paths.ts";
import { mountedPaths, pathsNamedIn, type Visibility } from "../sandbox/mounts.ts";
import type { SandboxSpec } from "../sandbox/sandbox.ts";
import type { PreparedRun } from "./context.ts";

/** The user's own command is usually a script of the workflow's checkout, with files beside it. */
function visibleToCommand(
  command: readonly string[],
  sourceRoot: string,
): Pick<Visibility, "programs" | "readable"> & { gitFolders: string[] } {
  const [program = ""] = command;
  const onPath = program.includes("/") ? undefined : findProgram(program);
  const workspaces = [...new Set([sourceRoot, realPath(host.runner.workspace || sourceRoot)])];
  return {
    programs: onPath ? [onPath] : [],
    readable: [...workspaces, ...pathsNamedIn(command)],
    gitFolders: workspaces.flatMap(gitFoldersIn),
  };
}

export function agentSandbox(
  run: PreparedRun,
  checkout: Checkout,
  evidenceFolder: string,
): SandboxSpec {
  const { request, subject, isolation, program, login } = run;
  const { layout } = subject.source;
  const { command } = request.agent;
  const own = command
    ? visibleToCommand(command, layout.root)
    : { programs: program ? [program] : [], readable: [], gitFolders: [] };
  const hidden = hiddenPaths(layout, evidenceFolder);
  const editing = request.permissions.access === "edit";
  return {
    isolation,
    cwd: checkout.cwd,
    programs: own.programs,
    readable: [
      checkout.root,
      join(checkout.root, ".git"),
      ...checkout.objectFolders,
      ...own.readable,
      ...mountedPaths(request),
    ],
    writable: [...(editing ? [checkout.root] : []), ...(login?.files ?? [])],
    hidden: { ...hidden, work: [...hidden.work, ...own.gitFolders] },
  };
}

/** The adapter's variables and the key come last, so that `env` cannot switch a safeguard off. */
export function agentEnvironment(
  { request, adapter, login }: PreparedRun,
  invocation: Invocation,
): Environment {
  const safeguards = Object.entries(invocation.env ?? {}).filter(
    ([, value]) => value !== undefined,
  );
  const key = adapter.vendor && !login ? { [adapter.vendor.keyVariable]: request.agent.key } : {};
  return {
    ...allowedEnvironment(),
    NO_COLOR: "1",
    ...request.permissions.env,
    ...Object.fromEntries(safeguards),
    ...key,
  };
}
