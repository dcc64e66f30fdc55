// The agent proposes, the patch is tested, and the agent is told what failed, until there is a
// reason to stop.
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { explain } from "../base/errors.ts";
import { describeEarlierProposal } from "../brief/earlier-proposal.ts";
import { FILES } from "../evidence/names.ts";
import { ownPatchName } from "../evidence/results.ts";
import type { AttemptResult } from "../evidence/status.ts";
import { cancelled, failureOf } from "../evidence/verdict.ts";
import { EvidenceWriter } from "../evidence/writer.ts";
import { writeReport } from "../report/page/write-report.ts";
import { NO_PATCH, recordVerification } from "../verify/record-verification.ts";
import type { PreparedRun, RunEnding } from "./context.ts";
import { prepareBrief } from "./prepare-brief.ts";
import type { TimedResult } from "./retries.ts";
import {
  bestOf,
  describeRound,
  describeRounds,
  isSameProposal,
  reasonToStop,
  totalUsage,
  type PlayedRound,
} from "./round-rules.ts";
import { RunTests, type RunCommands, type TestedRound } from "./run-tests.ts";

/** One round of the agent, with its retries. */
export type Propose = (run: PreparedRun, seconds: number) => Promise<TimedResult>;

interface FinishedRound extends PlayedRound {
  tested?: TestedRound;
}

class Rounds {
  private readonly finished: FinishedRound[] = [];
  private secondsLeft: number;

  constructor(
    private readonly run: PreparedRun,
    private readonly tests: RunTests,
    private readonly evidence: EvidenceWriter,
    private readonly propose: Propose,
  ) {
    this.secondsLeft = run.request.limits.seconds;
  }

  async play(): Promise<RunEnding> {
    const { run, evidence, finished } = this;
    let stop: string | undefined;
    while (stop === undefined) {
      const result = await this.nextProposal();
      const { verdict } = result.outcome;
      if (verdict === "cancelled" || (verdict !== "review_ready" && finished.length === 0)) {
        return this.withTotalUsage(result);
      }

      const round: FinishedRound = evidence.finishRound(result, finished.length + 1);
      finished.push(round);
      evidence.record({ rounds: describeRounds(finished) });
      writeReport(round);
      try {
        await this.verify(round);
      } catch (error) {
        if (run.signal.aborted) {
          return this.withTotalUsage({ outcome: cancelled(run.signal) });
        }
        evidence.record({ warnings: [`The patch was not tested. ${explain(error).detail}`] });
      }
      stop = reasonToStop(finished, {
        isDeliberate: !!round.tested?.isDeliberate,
        roundsLeft: run.request.limits.rounds - finished.length,
        secondsLeft: this.secondsLeft,
        hasTokens: !run.network.ledger?.isSpent,
      });
      evidence.record({ rounds: describeRounds(finished, stop) });
    }
    return {
      best: bestOf(finished),
      usage: totalUsage(finished.map(({ status }) => status.usage)),
    };
  }

  private async nextProposal(): Promise<AttemptResult> {
    const { evidence, finished, tests } = this;
    const { progress, request, signal } = this.run;
    try {
      let { brief } = this.run;
      const last = finished.at(-1);
      if (last) {
        progress.note(
          `round ${finished.length + 1} of ${request.limits.rounds}: ${describeRound(last)}`,
        );
        evidence.startRound();
        brief = await prepareBrief(this.run, describeEarlierProposal(last));
        evidence.record({ prompt: brief.text, warnings: brief.warnings });
      }
      const run = { ...this.run, brief, installed: await tests.installed };
      const result = await this.propose(run, this.secondsLeft);
      this.secondsLeft -= result.seconds;
      return result;
    } catch (error) {
      return { outcome: failureOf(error, signal) };
    }
  }

  private async verify(round: FinishedRound): Promise<void> {
    const { folder, status } = round;
    if (status.wrapper_exit !== 0 || status.patch.state === "refused") {
      return;
    }
    const twin = this.finished.find((other) => other.tested && isSameProposal(other, round));
    const { verification } = await recordVerification(round, async (logs) => {
      if (status.patch.state === "none") {
        return NO_PATCH;
      }
      if (twin && existsSync(join(twin.folder, FILES.verificationLogs))) {
        cpSync(join(twin.folder, FILES.verificationLogs), logs, { recursive: true });
      }
      const mayGoOn = this.finished.length < this.run.request.limits.rounds;
      round.tested =
        twin?.tested ??
        (await this.tests.test(readFileSync(join(folder, ownPatchName(status))), logs, mayGoOn));
      return round.tested.results;
    });
    round.verification = verification;
  }

  private withTotalUsage(result: AttemptResult): AttemptResult {
    const usages = [...this.finished.map(({ status }) => status.usage), result.facts?.usage ?? []];
    return { ...result, facts: { ...result.facts, usage: totalUsage(usages.flat()) } };
  }
}

export function runWithTests(
  run: PreparedRun,
  commands: RunCommands,
  evidence: EvidenceWriter,
  propose: Propose,
): Promise<RunEnding> {
  return RunTests.during(run, commands, evidence.folder, async (tests) => {
    if (commands.test) {
      return new Rounds(run, tests, evidence, propose).play();
    }
    return propose({ ...run, installed: await tests.installed }, run.request.limits.seconds);
  });
}
