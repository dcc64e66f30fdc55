import type { Adapter } from "../agents/adapter.ts";
import { diagnoseAgent } from "../agents/diagnose.ts";
import { adapterFor } from "../agents/index.ts";
import { runCheck, type Check, type CheckResult } from "../base/diagnosis.ts";
import { shortCommit } from "../base/text.ts";
import { asText, git } from "../git/git.ts";
import { Source } from "../git/source.ts";
import { SYNTHETIC } from "../options/inputs.ts";
import type { Request } from "../options/request.ts";
import { withScratch } from "../process/scratch.ts";
import { requirePosix } from "../process/supervisor.ts";
import { riskOfAgent } from "../run/preconditions.ts";
import {
  decideIsolation,
  describeIsolation,
  possibleIsolation,
  type ConfineMode,
  type Isolation,
} from "../sandbox/isolation.ts";

/**
 * The first version that takes configuration from the environment, which keeps a token out of
 * files.
 */
const OLDEST_GIT = { major: 2, minor: 31 };

async function checkGit(signal: AbortSignal): Promise<CheckResult> {
  const found = asText(await git(["--version"], { signal }));
  const [major = 0, minor = 0] = (/(\d+)\.(\d+)/.exec(found) ?? []).slice(1).map(Number);
  const isRecent =
    major === OLDEST_GIT.major ? minor >= OLDEST_GIT.minor : major > OLDEST_GIT.major;
  if (isRecent) {
    return { state: "ok", found };
  }
  return {
    state: "fail",
    found,
    fix: `Install git ${OLDEST_GIT.major}.${OLDEST_GIT.minor} or later.`,
  };
}

async function checkRepository(
  { repo, ref = "HEAD" }: Request["source"],
  signal: AbortSignal,
): Promise<CheckResult> {
  const source = new Source(repo, signal);
  return {
    state: "ok",
    found: `${source.layout.root} at ${shortCommit(await source.resolve(ref))}`,
  };
}

function checkConfinement(mode: ConfineMode, possible: Isolation, adapter: Adapter): CheckResult {
  const { isolation, refusal } = decideIsolation(mode, possible, riskOfAgent(adapter));
  if (isolation.kind === "confined") {
    return { state: "ok", found: `${isolation.bubblewrap} works` };
  }
  return {
    state: refusal ? "fail" : "warn",
    found: describeIsolation(isolation),
    fix: isolation.kind === "unavailable" ? isolation.fix : undefined,
  };
}

/** Checks that a real run could start. It calls no model. */
export async function doctor(request: Request, signal: AbortSignal): Promise<Check[]> {
  requirePosix();
  const adapter = adapterFor(request.agent.name);
  const { vendor } = adapter;
  const { confine } = request.permissions;
  const isolation = await possibleIsolation(confine);
  const checks = await Promise.all([
    runCheck("git", () => checkGit(signal)),
    request.source.repo === SYNTHETIC
      ? []
      : runCheck("repository", () => checkRepository(request.source, signal)),
    vendor
      ? withScratch((folder) =>
          diagnoseAgent({ request, adapter, isolation, folder, signal }, vendor),
        )
      : [],
  ]);
  return [
    ...checks.flat(),
    { name: "confinement", ...checkConfinement(confine, isolation, adapter) },
  ];
}
