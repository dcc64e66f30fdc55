// task ─▶ brief ─▶ isolated run ─▶ evidence ─▶ patch ─▶ proof
//
// Each step takes values and returns values. What it found out is recorded here, so that it
// outlasts a later failure.
import type { EarlierProposal } from "../brief/earlier-proposal.ts";
import { readTask } from "../brief/task.ts";
import { EvidenceWriter } from "../evidence/writer.ts";
import { searchIn } from "../git/search.ts";
import { describeIsolation } from "../sandbox/isolation.ts";
import { requireUsableMounts } from "../sandbox/mounts.ts";
import { createAgentCheckout } from "./agent-checkout.ts";
import { planNetwork } from "./agent-network.ts";
import { describeTask } from "./describe-task.ts";
import type { Assignment, PreparedRun, RunContext, RunEnding } from "./context.ts";
import { findAgent } from "./find-agent.ts";
import { checkAccess, checkChange, isolationFor, requireTask } from "./preconditions.ts";
import { prepareBrief } from "./prepare-brief.ts";
import { withProposal } from "./proposal.ts";
import { recallReview } from "./recall-review.ts";
import { withRetries, type TimedResult } from "./retries.ts";
import type { Propose } from "./rounds.ts";
import { runAgent } from "./run-agent.ts";
import { findOrigin, resolveCommits, resolveSubject, type Subject } from "./subject.ts";
import { warnOfUncommittedWork } from "./uncommitted-work.ts";

const MAX_LISTED_WITHHELD = 1000;

/** The code that tests is loaded only for a run that needs it. */
async function commandsOf(context: RunContext, subject: Subject): Promise<Assignment["commands"]> {
  const { checks, permissions } = context.request;
  if (!checks.test && permissions.access !== "shell") {
    return undefined;
  }
  const { chooseRunCommands } = await import("./run-tests.ts");
  return chooseRunCommands(context, subject);
}

async function previousProposal({
  request,
  signal,
}: RunContext): Promise<EarlierProposal | undefined> {
  const { previousEvidence } = request.task;
  if (!previousEvidence) {
    return undefined;
  }
  const { readPreviousProposal } = await import("./previous-run.ts");
  return readPreviousProposal(previousEvidence, signal);
}

async function prepare(context: RunContext, evidence: EvidenceWriter): Promise<PreparedRun> {
  // The task, and the code that it is about.
  const prompt = readTask(context.request.task);
  const origin = await findOrigin(context);
  const { task: asked, material = [] } = origin.occasion ?? {};
  const task = prompt ?? asked;
  const risk = checkAccess(context, origin);
  requireTask(context, origin, task);
  requireUsableMounts(context.request, origin.source.layout.root);
  const commits = await resolveCommits(context, origin);
  evidence.record({
    source: commits.record,
    asked: prompt ? undefined : asked,
    assignment: describeTask(context, origin, prompt),
  });
  const subject = await resolveSubject(context, origin, commits);
  evidence.record({ source: subject.record });
  const baseCommits = [subject.commit, subject.record.merge_base ?? []].flat();
  context.secrets.exemptCommitted(searchIn(subject.store.folder, baseCommits));
  evidence.record({ warnings: checkChange(context, subject, task) });

  // The brief.
  const commands = await commandsOf(context, subject);
  const recalled = await recallReview(context, origin, subject);
  const assignment = { ...context, task, material, ...recalled, subject, commands };
  const earlier = await previousProposal(context);
  const brief = await prepareBrief(assignment, earlier);
  evidence.record({ prompt: brief.text, guidance: brief.guidance, warnings: brief.warnings });

  // The agent, and its isolation.
  await context.setUpConfinement?.();
  const isolation = await isolationFor(assignment, risk);
  evidence.record({
    confinement: { active: isolation.kind === "confined", detail: describeIsolation(isolation) },
  });
  const network = planNetwork(context, isolation);
  const { program, version, warnings } = await findAgent(context);
  evidence.record({ agentVersion: version, warnings });

  return { ...assignment, brief, isolation, network, program };
}

async function attempt(
  run: PreparedRun,
  evidence: EvidenceWriter,
  seconds: number,
): Promise<TimedResult> {
  // The isolated run, whose streams go into the evidence as they arrive.
  const [checkout, unseen] = await Promise.all([
    createAgentCheckout(run),
    warnOfUncommittedWork(run),
  ]);
  evidence.record({
    withheld: checkout.withheld.slice(0, MAX_LISTED_WITHHELD),
    warnings: [...unseen, ...checkout.warnings],
  });
  const captured = await runAgent(run, checkout, evidence, seconds);

  // The patch and the findings.
  return withProposal(run, checkout, captured);
}

export async function runPipeline(
  context: RunContext,
  evidence: EvidenceWriter,
): Promise<RunEnding> {
  const prepared = await prepare(context, evidence);
  const propose: Propose = (run, seconds) =>
    withRetries(run, evidence, seconds, (secondsLeft) => attempt(run, evidence, secondsLeft));
  if (!prepared.commands) {
    return propose(prepared, prepared.request.limits.seconds);
  }

  // The proof, and further rounds.
  const { runWithTests } = await import("./rounds.ts");
  return runWithTests(prepared, prepared.commands, evidence, propose);
}
