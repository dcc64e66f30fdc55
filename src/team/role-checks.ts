import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { hostVariables } from "../base/host.ts";
import { FILES, SCHEMA_VERSION } from "../evidence/names.ts";
import { readRecord, writeRecord } from "../evidence/reader.ts";
import { checksSchema, type Checks } from "../evidence/record-schemas.ts";
import { CommitFiles } from "../git/commit-files.ts";
import { searchIn } from "../git/search.ts";
import { Source } from "../git/source.ts";
import type { Request } from "../options/request.ts";
import { withScratch } from "../process/scratch.ts";
import { chooseIsolation } from "../sandbox/isolation.ts";
import { secretsOfRequest } from "../secrets/known-secrets.ts";
import { setupStep, type CheckSettings, type CheckStep } from "../verify/checks.ts";
import { chooseCommands } from "../verify/project/index.ts";
import { runChecks } from "../verify/run-checks.ts";
import type { Role } from "./roles.ts";
import { readTestCases } from "./test-cases.ts";

export const NO_TESTS =
  "No test command is known: pass `--test`, or set `check` in the role's file.";
const INTERRUPTED_DEPLOY =
  "The deploy was interrupted. Check its target. To deploy again, ask OPS with `proffer tasks new --to OPS`.";
const RUNNER_VARIABLE = /^(?:INPUT_|STATE_|ACTIONS_RUNTIME_)/;

export function checksWithout(problem: string | null): Checks {
  return { schema_version: SCHEMA_VERSION, runs: [], problem };
}

/**
 * The role's own commands, else the patrol's. Without either, they come from the project's
 * manifest.
 */
export function checksOfRole(role: Role, { checks }: Request): Request["checks"] {
  return { ...checks, test: role.check ?? checks.test, setup: role.setup ?? checks.setup };
}

async function stepsOf(
  role: Role,
  request: Request,
  source: Source,
  files: CommitFiles,
): Promise<CheckStep[]> {
  const deploying = role.kind === "deploy";
  const given = checksOfRole(role, request);
  const options = { workingFolder: request.source.repo, runsHere: true };
  const { test, setup } = deploying
    ? { test: undefined, setup: role.setup }
    : ((await chooseCommands(given, files, source.subfolder, options)) ?? {
        ...given,
        test: undefined,
      });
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
  /** The branch's commit, and what the team's work changes in it. */
  commit: string;
  earlier: Buffer | undefined;
  /** The accepts that a deploy uses. */
  accepts: string[];
  /** Where the record and the logs go. What it already holds is not run again. */
  folder: string;
  signal: AbortSignal;
}

async function runInClone(checks: RoleChecks, scratch: string): Promise<Checks> {
  const { role, request, commit: base, earlier, accepts, folder, signal } = checks;
  const deploying = role.kind === "deploy";
  const source = new Source(request.source.repo, signal);
  const store = source.openStore(scratch);
  const patched = await CommitFiles.open(store, earlier ? await store.apply(base, earlier) : base);
  const steps = await stepsOf(role, request, source, patched);
  if (steps.length === 0) {
    return checksWithout(NO_TESTS);
  }
  const isolation = await chooseIsolation(deploying ? "off" : request.permissions.confine, {
    kind: "model_code",
  });
  const deploy = deploying ? { at: new Date().toISOString(), commit: base, accepts } : undefined;
  // If the patrol dies now, the next one must not deploy a second time.
  if (deploying) {
    writeRecord(folder, FILES.checks, { ...checksWithout(INTERRUPTED_DEPLOY), deploy });
  }
  const secrets = secretsOfRequest(request);
  secrets.exemptCommitted(searchIn(store.folder, [base]));
  const settings: CheckSettings = {
    request,
    source,
    store,
    subfolder: source.subfolder,
    isolation,
    folder,
    logs: join(folder, FILES.checkLogs),
    logsName: FILES.checkLogs,
    secrets,
    signal,
    env: deploying ? hostVariables((name) => !RUNNER_VARIABLE.test(name)) : undefined,
  };
  return {
    schema_version: SCHEMA_VERSION,
    ...(await runChecks(settings, { base, patched }, steps)),
    deploy,
  };
}

/** Runs a deploying or testing role's commands in a new clone that has the patches. */
export async function runRoleChecks(checks: RoleChecks): Promise<Checks> {
  const { role, folder } = checks;
  const earlier = readRecord(folder, FILES.checks, checksSchema);
  // The user may since have removed what kept a testing role's commands from a result.
  if (earlier && (role.kind === "deploy" || !earlier.problem)) {
    return earlier;
  }

  mkdirSync(folder, { recursive: true });
  const record = await withScratch((scratch) => runInClone(checks, scratch));
  writeRecord(folder, FILES.checks, record);
  return record;
}
