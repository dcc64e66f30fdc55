import { adapterFor } from "../agents/index.ts";
import { findLogin } from "../agents/login.ts";
import type { Evidence } from "../evidence/reader.ts";
import type { RunFacts } from "../evidence/status.ts";
import { failureOf } from "../evidence/verdict.ts";
import { EvidenceWriter } from "../evidence/writer.ts";
import { findGitLayout } from "../git/layout.ts";
import { SYNTHETIC } from "../options/inputs.ts";
import { saveRequest } from "../options/saved-request.ts";
import { createScratch, type Scratch } from "../process/scratch.ts";
import { requirePosix } from "../process/supervisor.ts";
import { writeReport } from "../report/page/write-report.ts";
import { Progress } from "../report/progress.ts";
import { secretsOfRequest } from "../secrets/known-secrets.ts";
import type { RunEnding, RunStart } from "./context.ts";
import { runPipeline } from "./pipeline.ts";
import { checkRequest } from "./preconditions.ts";

function openingFacts({ request, team }: RunStart): Partial<RunFacts> {
  const { name, model = null, format, partial } = request.agent;
  return {
    format,
    partial,
    agent: { name, version: null, model, simulated: name === "simulator" },
    task: team?.task ?? null,
    request: saveRequest(request),
  };
}

/**
 * One run, with evidence however it ends. It throws only if the evidence folder cannot be created.
 */
export async function run(start: RunStart): Promise<Evidence> {
  const { request, problems = [], out, signal } = start;
  const { repo } = request.source;
  const adapter = adapterFor(request.agent.name);
  const login =
    request.permissions.login && adapter.vendor ? findLogin(adapter.vendor.loginFiles) : undefined;
  const secrets = secretsOfRequest(request, login?.secrets);
  const repository = repo === SYNTHETIC ? undefined : findGitLayout(repo)?.root;
  const evidence = new EvidenceWriter(out, repository, secrets, openingFacts(start));
  const progress = new Progress(start.progress, secrets);

  let scratch: Scratch | undefined;
  let ending: RunEnding;
  try {
    requirePosix();
    checkRequest(request, adapter, problems);
    scratch = createScratch();
    const context = { ...start, adapter, login, secrets, progress, scratch: scratch.path };
    ending = await runPipeline(context, evidence);
  } catch (error) {
    ending = { outcome: failureOf(error, signal) };
  }
  progress.end();

  // Redaction may still ask the store in the scratch folder what the commit holds.
  const { folder } = evidence;
  const finished: Evidence =
    "best" in ending
      ? {
          folder,
          status: evidence.finishWithRound(ending.best, ending.usage),
          verification: ending.best.verification,
        }
      : { folder, status: evidence.finish(ending) };
  scratch?.remove();
  writeReport(finished);
  return finished;
}
