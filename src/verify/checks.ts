import { existsSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { CommandRun } from "../evidence/record-schemas.ts";
import { createCheckout } from "../git/checkout.ts";
import type { ObjectStore } from "../git/object-store.ts";
import type { Source } from "../git/source.ts";
import type { Environment } from "../process/launch.ts";
import { allowedEnvironment } from "../process/programs.ts";
import { confinementFor, pathsNamedIn } from "../sandbox/mounts.ts";
import type { Secrets } from "../secrets/secrets.ts";
import { editableFolders } from "./editable-installs.ts";
import { runLogged } from "./logged-command.ts";
import { simpleCommandsOf } from "./test-files.ts";

/** Version managers find their tools under HOME, and a trial has a HOME of its own. */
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

/** Where and how the user's own commands run on code that a model wrote. */
export interface TrialGround {
  source: Source;
  store: ObjectStore;
  subfolder: string;
  scratch: string;
  bubblewrap: string | undefined;
  /** Logs go to `logFolder` inside `folder`. */
  folder: string;
  logFolder: string;
  secrets: Secrets;
  seconds: number;
  signal: AbortSignal;
  /** For a deploy that a person accepted: their whole environment. */
  env?: Environment;
  onRun?: (run: CommandRun) => void;
}

export interface Step {
  name: string;
  command: string;
  /** The later steps make no sense if this one fails. */
  gate?: boolean;
}

function toolchains(): Record<string, string> {
  const found = Object.entries(TOOLCHAINS).map(
    ([name, usual]) => [name, process.env[name] ?? (usual ? join(homedir(), usual) : "")] as const,
  );
  return Object.fromEntries(found.filter(([, path]) => path && existsSync(path)));
}

/** Runs the steps in order, in a new clean checkout of `commit`. */
export async function trial(
  ground: TrialGround,
  label: string,
  commit: string,
  steps: readonly Step[],
): Promise<CommandRun[]> {
  const { store, source, subfolder, bubblewrap, folder, secrets, seconds, signal } = ground;
  const place = join(ground.scratch, label);
  const { root, cwd } = await createCheckout({
    store,
    commit,
    root: join(place, "repo"),
    subfolder,
    standalone: !!bubblewrap,
  });
  const [HOME, TMPDIR] = [join(place, "home"), join(place, "tmp")];
  for (const own of [HOME, TMPDIR]) mkdirSync(own);
  const tools = toolchains();
  const editable = tools.VIRTUAL_ENV ? editableFolders(tools.VIRTUAL_ENV, source.layout.root) : [];
  const imports = editable.length > 0 ? { PYTHONPATH: editable.map((path) => join(root, path)).join(":") } : {};

  const runs: CommandRun[] = [];
  for (const { name, command, gate } of steps) {
    // An install may need a proxy that has a password. The tests get no secret at all.
    const inherited = Object.entries(allowedEnvironment()).filter(
      ([, value = ""]) => gate || secrets.find(value).length === 0,
    );
    const env = {
      ...(ground.env ?? { ...Object.fromEntries(inherited), ...tools, HOME, TMPDIR, CI: "true" }),
      ...imports,
    };
    const readable = [...Object.values(tools), ...pathsNamedIn(simpleCommandsOf(command).flat())];
    const hidden = [source.layout.root, source.layout.commonFolder, folder];
    const confinement = bubblewrap
      ? confinementFor(bubblewrap, { cwd, readable, writable: [root, HOME, TMPDIR], hidden })
      : undefined;
    const run = await runLogged({
      name,
      command,
      log: `${ground.logFolder}/${name}.log`,
      folder,
      secrets,
      cwd,
      env,
      confinement,
      seconds,
      signal,
    });
    runs.push(run);
    ground.onRun?.(run);
    if (gate && !run.passed) break;
  }
  return runs;
}
