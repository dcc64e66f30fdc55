import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { objectIn } from "../base/json.ts";
import { FILES, SCHEMA_VERSION } from "../evidence/names.ts";
import { readRecord, writeRecord } from "../evidence/reader.ts";
import { checksSchema, type Checks } from "../evidence/record-schemas.ts";
import { Source } from "../git/source.ts";
import type { Options } from "../options/inputs.ts";
import { withScratch } from "../process/scratch.ts";
import { knownSecrets } from "../run/context.ts";
import { trial, type Step } from "../verify/checks.ts";
import { manifestOf } from "../verify/patched-trees.ts";
import { requireSafeToRun } from "../verify/verify-patch.ts";
import type { Role } from "./roles.ts";
import { readTestCases } from "./test-cases.ts";

export const NO_TESTS = "No test command is known: pass `--test`, or set `check` in the role's file.";

export function checksWithout(problem: string): Checks {
  return { schema_version: SCHEMA_VERSION, runs: [], problem };
}

/** The role's own commands, else the patrol's, else the usual ones of the project's kind. */
export function testCommands(role: Role, options: Options): Pick<Options, "test" | "setup"> {
  const [test, setup] = [role.check ?? options.test, role.setup ?? options.setup];
  if (test) return { test, setup };
  const has = (file: string): boolean => existsSync(join(options.repo, file));
  if (has("package.json") && objectIn(manifestOf(readFileSync(join(options.repo, "package.json"))).scripts).test) {
    return { test: "npm test", setup: setup ?? (has("package-lock.json") ? "npm ci" : undefined) };
  }
  return { test: has("Cargo.toml") ? "cargo test" : has("go.mod") ? "go test ./..." : undefined, setup };
}

function stepsOf(role: Role, options: Options, dir: string): Step[] {
  const { test, setup } = role.kind === "deploy" ? { test: undefined, setup: role.setup } : testCommands(role, options);
  const own =
    role.kind === "deploy"
      ? [
          { name: "deploy", command: role.deploy, gate: true },
          { name: "health", command: role.health },
        ]
      : [{ name: "tests", command: test }, ...readTestCases(dir)];
  const steps = own.flatMap((step) => (step.command ? [{ ...step, command: step.command }] : []));
  return steps.length > 0 && setup ? [{ name: "setup", command: setup, gate: true }, ...steps] : steps;
}

export interface CheckRequest {
  role: Role;
  options: Options;
  dir: string;
  /** The commit that the patches were verified on, if there are any. */
  commit: string | undefined;
  patches: readonly Buffer[];
  /** Where the record and the logs go. What it already holds is not run again. */
  folder: string;
  signal: AbortSignal;
}

/** Runs a deploying or testing role's commands in a new clone that has the patches. */
export async function runChecks({
  role,
  options,
  dir,
  commit,
  patches,
  folder,
  signal,
}: CheckRequest): Promise<Checks> {
  const earlier = readRecord(folder, FILES.checks, checksSchema);
  if (earlier && earlier.problem !== NO_TESTS) return earlier;
  const steps = stepsOf(role, options, dir);
  const deploying = role.kind === "deploy";
  mkdirSync(folder, { recursive: true });

  const checks = await withScratch(async (scratch): Promise<Checks> => {
    if (steps.length === 0) return checksWithout(NO_TESTS);
    const source = new Source(options.repo);
    const { bubblewrap } = await requireSafeToRun({ confine: deploying ? "off" : options.confine });
    const store = source.openStore(scratch, signal);
    const patched = await store.applyAll(await source.resolve(commit ?? options.ref ?? "HEAD"), patches);
    // If the patrol dies now, the next one must not deploy a second time.
    if (deploying)
      writeRecord(
        folder,
        FILES.checks,
        checksWithout("The deploy was interrupted. Check its target, and delete this report to deploy again."),
      );
    const secrets = knownSecrets(options.repo, [options["api-key"], options["github-token"]]);
    const env = deploying
      ? Object.fromEntries(
          Object.entries(process.env).filter(([name]) => !/^(?:INPUT_|STATE_|ACTIONS_RUNTIME_)/.test(name)),
        )
      : undefined;
    const ground = {
      source,
      store,
      subfolder: source.subfolder,
      scratch,
      bubblewrap,
      folder,
      logFolder: FILES.checkLogs,
      secrets,
      seconds: options.seconds,
      signal,
      env,
    };
    return { schema_version: SCHEMA_VERSION, runs: await trial(ground, "checks", patched, steps), problem: null };
  });
  writeRecord(folder, FILES.checks, checks);
  return checks;
}
