// What a setup, a test or a role's check may see, and which variables it gets.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { host, type Environment } from "../base/host.ts";
import type { Checkout } from "../git/checkout.ts";
import { allowedEnvironment } from "../process/programs.ts";
import { hiddenPaths } from "../sandbox/hidden-paths.ts";
import { pathsNamedIn } from "../sandbox/mounts.ts";
import type { SandboxSpec } from "../sandbox/sandbox.ts";
import type { CheckEnvironment, CheckStep } from "./checks.ts";
import { editableFolders } from "./editable-installs.ts";
import { simpleCommandsOf } from "./test-files.ts";

/**
 * Version managers look for their tools under HOME, which the sandbox replaces. The value is the
 * usual folder there.
 */
const TOOLCHAINS: Record<string, string | undefined> = {
  RUSTUP_HOME: ".rustup",
  PYENV_ROOT: ".pyenv",
  RBENV_ROOT: ".rbenv",
  ASDF_DATA_DIR: ".asdf",
  VOLTA_HOME: ".volta",
  JAVA_HOME: undefined,
  GOROOT: undefined,
  DOTNET_ROOT: undefined,
  VIRTUAL_ENV: undefined,
};

function toolchains(): Record<string, string> {
  const found: Record<string, string> = {};
  for (const [name, usual] of Object.entries(TOOLCHAINS)) {
    const path = host.variables[name] ?? (usual && join(homedir(), usual));
    if (path && existsSync(path)) {
      found[name] = path;
    }
  }
  return found;
}

export function sandboxForChecks(
  { isolation, source, folder }: CheckEnvironment,
  checkout: Checkout,
  steps: readonly CheckStep[],
): SandboxSpec {
  const words = steps.flatMap(({ command }) => simpleCommandsOf(command).flat());
  return {
    isolation,
    cwd: checkout.cwd,
    programs: [],
    readable: [...Object.values(toolchains()), ...pathsNamedIn(words)],
    writable: [checkout.root],
    hidden: hiddenPaths(source.layout, folder),
  };
}

export function checkVariables(
  { env, secrets, source }: CheckEnvironment,
  checkout: Checkout,
  step: CheckStep,
): Environment {
  const tools = toolchains();
  const editable = tools.VIRTUAL_ENV ? editableFolders(tools.VIRTUAL_ENV, source.layout.root) : [];
  const PYTHONPATH = editable.map((path) => join(checkout.root, path)).join(":");
  const inherited = Object.entries(allowedEnvironment()).filter(
    ([, value = ""]) => step.needsProxyPassword || secrets.find(value).length === 0,
  );
  return {
    ...(env ?? { ...Object.fromEntries(inherited), ...tools, CI: "true" }),
    ...(PYTHONPATH && { PYTHONPATH }),
  };
}
