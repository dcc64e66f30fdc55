// task ─▶ brief ─▶ isolated run ─▶ evidence ─▶ patch
//
// Each step takes values and returns values. What it found out is recorded here, so that it
// outlasts a later failure.
import { readTask } from "../brief/task.ts";
import type { AttemptResult } from "../evidence/status.ts";
import { EvidenceWriter } from "../evidence/writer.ts";
import { searchIn } from "../git/search.ts";
import { chooseIsolation, describeIsolation } from "../sandbox/isolation.ts";
import { requireUsableMounts } from "../sandbox/mounts.ts";
import { createAgentCheckout } from "./agent-checkout.ts";
import { planNetwork } from "./agent-network.ts";
import type { PreparedRun, RunContext } from "./context.ts";
import { findAgent } from "./find-agent.ts";
import { checkAccess, checkChange, requireTask } from "./preconditions.ts";
import { prepareBrief } from "./prepare-brief.ts";
import { withProposal } from "./proposal.ts";
import { withRetries, type TimedResult } from "./retries.ts";
import { runAgent } from "./run-agent.ts";
import { findOrigin, resolveCommits, resolveSubject } from "./subject.ts";
import { warnOfUncommittedWork } from "./uncommitted-work.ts";

const MAX_LISTED_WITHHELD = 1000;

async function prepare(context: RunContext, evidence: EvidenceWriter): Promise<PreparedRun> {
  // The task, and the code that it is about.
  const task = readTask(context.request.task);
  const origin = await findOrigin(context);
  const risk = checkAccess(context, origin);
  requireTask(context, origin, task);
  requireUsableMounts(context.request, origin.source.layout.root);
  const commits = await resolveCommits(context, origin);
  evidence.record({ source: commits.record });
  const subject = await resolveSubject(context, origin, commits);
  evidence.record({ source: subject.record });
  const baseCommits = [subject.commit, subject.record.merge_base ?? []].flat();
  context.secrets.exemptCommitted(searchIn(subject.store.folder, baseCommits));
  evidence.record({ warnings: checkChange(context, subject, task) });

  // The brief.
  const [brief, unseen] = await Promise.all([
    prepareBrief(context, subject, task),
    warnOfUncommittedWork(context, subject),
  ]);
  evidence.record({
    prompt: brief.text,
    guidance: brief.guidance,
    warnings: [...unseen, ...brief.warnings],
  });

  // The agent, and its isolation.
  await context.setUpConfinement?.();
  const isolation = await chooseIsolation(context.request.permissions.confine, risk);
  evidence.record({
    confinement: { active: isolation.kind === "confined", detail: describeIsolation(isolation) },
  });
  const network = planNetwork(context, isolation);
  const { program, version, warnings } = await findAgent(context);
  evidence.record({ agentVersion: version, warnings });

  return { ...context, subject, brief, isolation, network, program };
}

async function attempt(
  run: PreparedRun,
  evidence: EvidenceWriter,
  seconds: number,
): Promise<TimedResult> {
  // The isolated run, whose streams go into the evidence as they arrive.
  const checkout = await createAgentCheckout(run);
  evidence.record({
    withheld: checkout.withheld.slice(0, MAX_LISTED_WITHHELD),
    warnings: checkout.warnings,
  });
  const captured = await runAgent(run, checkout, evidence, seconds);

  // The patch and the findings.
  return withProposal(run, checkout, captured);
}

export async function runPipeline(
  context: RunContext,
  evidence: EvidenceWriter,
): Promise<AttemptResult> {
  const run = await prepare(context, evidence);
  return withRetries(run, evidence, (seconds) => attempt(run, evidence, seconds));
}
