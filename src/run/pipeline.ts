import { setTimeout as wait } from "node:timers/promises";
import { ADAPTERS } from "../agents/index.ts";
import { readTask } from "../brief/task.ts";
import { isTransient } from "../collector/failures.ts";
import type { Evidence } from "../evidence/reader.ts";
import { failureOf, type Outcome } from "../evidence/verdict.ts";
import { EvidenceWriter } from "../evidence/writer.ts";
import { findGitLayout } from "../git/layout.ts";
import { readOptions, SYNTHETIC } from "../options/inputs.ts";
import { createScratch, type Scratch } from "../process/scratch.ts";
import { requirePosix } from "../process/supervisor.ts";
import { writeReport } from "../report/html.ts";
import { Progress } from "../report/progress.ts";
import { attempt, checkOut } from "./attempt.ts";
import { knownSecrets, openingFacts, type RunContext, type RunRequest } from "./context.ts";
import { checkAccess, checkInputs, prepareAgent } from "./prepare-agent.ts";
import { needsBrief, prepareBrief, requireTask } from "./prepare-brief.ts";
import { takeProposal } from "./proposal.ts";
import { findOrigin, resolveSubject } from "./subject.ts";

/** Doubles from about 2 s up to a minute. The random part keeps parallel jobs from returning all at once. */
function backOffSeconds(triesSoFar: number): number {
  return Math.min(60, 2 ** triesSoFar) * (0.75 + Math.random() / 2);
}

/** Waits for all before it fails, so that nothing is still writing when the folders are removed. */
async function together<T extends readonly unknown[] | []>(
  work: T,
): Promise<{ -readonly [K in keyof T]: Awaited<T[K]> }> {
  await Promise.allSettled(work);
  return Promise.all(work);
}

/** task → brief → isolated run → evidence → patch */
async function pipeline(context: RunContext): Promise<Outcome> {
  const { options, evidence, progress, signal } = context;
  const task = readTask(options);
  const origin = await findOrigin(context);
  const whyConfined = checkAccess(context, origin);
  requireTask(context, origin, task);

  const subject = await resolveSubject(context, origin, task !== undefined || !needsBrief(context));
  const [agent, brief, firstCheckout] = await together([
    prepareAgent(context, whyConfined),
    prepareBrief(context, subject, task),
    checkOut(context, subject),
  ]);

  const deadline = process.uptime() + options.seconds;
  for (let tries = 1, checkout = firstCheckout; ; tries++) {
    const tried = await attempt(context, { subject, agent, brief }, checkout, deadline - process.uptime());
    const outcome = await takeProposal(context, subject, tried);

    const pause = backOffSeconds(tries);
    const mayRetry = tries <= options.retries && isTransient(outcome.reason) && process.uptime() + pause + 1 < deadline;
    if (!mayRetry) return outcome;
    progress.note(`try ${tries} failed (${outcome.reason}); the next starts in ${pause.toFixed(0)} s`);
    evidence.finish(outcome);
    evidence.startAnotherTry();
    await wait(pause * 1000, undefined, { signal });
    checkout = await checkOut(context, subject);
  }
}

/** One run, from raw inputs to a finished evidence folder. It throws only if that folder cannot be created. */
export async function run(given: RunRequest): Promise<Evidence> {
  const { options, problems } = readOptions(given.inputs);
  const adapter = ADAPTERS[options.agent];
  const key = adapter.vendor && (options["api-key"] ?? process.env[adapter.vendor.keyVariable]?.trim());
  const secrets = knownSecrets(options.repo, [key, options["api-key"], options["github-token"]], options.env);
  const repository = options.repo === SYNTHETIC ? undefined : findGitLayout(options.repo)?.root;
  const evidence = new EvidenceWriter(given.out, repository, secrets, openingFacts(options, given));

  const { signal } = given;
  const progress = new Progress(given.progress, secrets);
  let scratch: Scratch | undefined;
  let outcome: Outcome;
  try {
    requirePosix();
    scratch = createScratch();
    const context = {
      request: given,
      options,
      adapter,
      key,
      secrets,
      evidence,
      progress,
      scratch: scratch.path,
      signal,
    };
    checkInputs(context, problems);
    outcome = await pipeline(context);
  } catch (error) {
    outcome = failureOf(error, signal);
  }
  progress.end();

  scratch?.remove();
  const finished = { folder: evidence.folder, status: evidence.finish(outcome) };
  writeReport(finished);
  return finished;
}
