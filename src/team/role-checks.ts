import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { hostVariables } from "../base/host.ts";
import { objectIn } from "../base/json.ts";
import { FILES, SCHEMA_VERSION } from "../evidence/names.ts";
import { readRecord, writeRecord } from "../evidence/reader.ts";
import { checksSchema, type Checks, type CommandRun } from "../evidence/record-schemas.ts";
import { Source } from "../git/source.ts";
import type { Request } from "../options/request.ts";
import { withScratch } from "../process/scratch.ts";
import { chooseIsolation } from "../sandbox/isolation.ts";
import { secretsOfRequest } from "../secrets/known-secrets.ts";
import { runChecks, setupStep, type CheckEnvironment, type CheckStep } from "../verify/checks.ts";
import { manifestOf } from "../verify/patched-trees.ts";
import type { Role } from "./roles.ts";
import { readTestCases } from "./test-cases.ts";

export const NO_TESTS =
  "No test command is known: pass `--test`, or set `check` in the role's file.";
const INTERRUPTED_DEPLOY =
  "The deploy was interrupted. Check its target, and delete this report to deploy again.";
const RUNNER_VARIABLE = /^(?:INPUT_|STATE_|ACTIONS_RUNTIME_)/;

export function checksWithout(problem: string): Checks {
  return { schema_version: SCHEMA_VERSION, runs: [], problem };
}

/** The role's own commands, else the patrol's, else the usual ones of the project's kind. */
export function testCommands(role: Role, { checks, source }: Request): Request["checks"] {
  const test = role.check ?? checks.test;
  const setup = role.setup ?? checks.setup;
  if (test) {
    return { test, setup };
  }
  const has = (file: string): boolean => existsSync(join(source.repo, file));
  if (
    has("package.json") &&
    objectIn(manifestOf(readFileSync(join(source.repo, "package.json"))).scripts).test
  ) {
    return { test: "npm test", setup: setup ?? (has("package-lock.json") ? "npm ci" : undefined) };
  }
  if (has("Cargo.toml")) {
    return { test: "cargo test", setup };
  }
  return { test: has("go.mod") ? "go test ./..." : undefined, setup };
}

function stepsOf(role: Role, request: Request): CheckStep[] {
  const deploying = role.kind === "deploy";
  const { test, setup } = deploying
    ? { test: undefined, setup: role.setup }
    : testCommands(role, request);
  const own = deploying
    ? [
        { name: "deploy", command: role.deploy, stopOnFailure: true },
        { name: "health", command: role.health },
      ]
    : [{ name: "tests", command: test }, ...readTestCases(request.team.dir)];
  const steps = own.flatMap(({ command, ...step }) => (command ? [{ ...step, command }] : []));
  return steps.length > 0 && setup ? [setupStep("setup", setup), ...steps] : steps;
}

export interface RoleChecks {
  role: Role;
  request: Request;
  /** The commit that the patches were verified on, if there are any. */
  commit: string | undefined;
  patches: readonly Buffer[];
  /** Where the record and the logs go. What it already holds is not run again. */
  folder: string;
  signal: AbortSignal;
}

async function runSteps(
  checks: RoleChecks,
  steps: readonly CheckStep[],
  scratch: string,
): Promise<CommandRun[]> {
  const { role, request, commit, patches, folder, signal } = checks;
  const deploying = role.kind === "deploy";
  const source = new Source(request.source.repo, signal);
  const isolation = await chooseIsolation(deploying ? "off" : request.permissions.confine, {
    kind: "model_code",
  });
  const store = source.openStore(scratch);
  const base = await source.resolve(commit ?? request.source.ref ?? "HEAD");
  const patched = await store.applyAll(base, patches);
  // If the patrol dies now, the next one must not deploy a second time.
  if (deploying) {
    writeRecord(folder, FILES.checks, checksWithout(INTERRUPTED_DEPLOY));
  }
  const environment: CheckEnvironment = {
    source,
    store,
    subfolder: source.subfolder,
    isolation,
    folder,
    logFolder: FILES.checkLogs,
    secrets: secretsOfRequest(request),
    seconds: request.limits.seconds,
    signal,
    env: deploying ? hostVariables((name) => !RUNNER_VARIABLE.test(name)) : undefined,
  };
  return runChecks(environment, patched, steps);
}

/** Runs a deploying or testing role's commands in a new clone that has the patches. */
export async function runRoleChecks(checks: RoleChecks): Promise<Checks> {
  const { role, request, folder } = checks;
  const earlier = readRecord(folder, FILES.checks, checksSchema);
  // A testing role's record without runs had no command, and the user may have set one since.
  if (earlier && (role.kind === "deploy" || earlier.runs.length > 0)) {
    return earlier;
  }

  const steps = stepsOf(role, request);
  mkdirSync(folder, { recursive: true });
  let record = checksWithout(NO_TESTS);
  if (steps.length > 0) {
    const runs = await withScratch((scratch) => runSteps(checks, steps, scratch));
    record = { schema_version: SCHEMA_VERSION, runs, problem: null };
  }
  writeRecord(folder, FILES.checks, record);
  return record;
}
