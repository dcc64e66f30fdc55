import { join } from "node:path";
import { tailOf } from "../base/files.ts";
import { FILES } from "../evidence/names.ts";
import { RawFile } from "../evidence/raw-file.ts";
import type { AttemptFacts } from "../evidence/status.ts";
import type { Status } from "../evidence/status-schema.ts";
import type { Outcome } from "../evidence/verdict.ts";
import type { Sink } from "../process/spool.ts";
import { supervise, type Ending, type Job } from "../process/supervisor.ts";
import type { Secrets } from "../secrets/secrets.ts";
import { StreamRedactor } from "../secrets/stream-redactor.ts";
import { DeltaGuard } from "./delta-guard.ts";
import type { Conclusion, OutputMode } from "./dialect.ts";
import { Judge } from "./judge.ts";
import { outcomeOf, type Observed, type Protocol } from "./outcome.ts";
import { Transcript, type Activity } from "./transcript.ts";

const ERROR_TEXT_BYTES = 32 * 1024;
/** A pipe holds at least this much, so a smaller write cannot lose its end. */
const SMALLEST_PIPE_BYTES = 8 * 1024;
const SAME_MOMENT_SECONDS = 0.25;

export interface Capture {
  job: Omit<Job, "stdout" | "stderr">;
  protocol: Protocol;
  mode: OutputMode;
  /** The evidence folder, which gets the two streams. */
  folder: string;
  secrets: Secrets;
  /** The deadline as the user set it, where retries leave this try only a part of it. */
  statedSeconds?: number;
  onActivity?: (activity: Activity) => void;
}

export interface Captured {
  outcome: Outcome;
  facts: Omit<AttemptFacts, "patch" | "findings">;
  streams: Status["files"];
  lastMessage: string | undefined;
  seconds: number;
}

type Stream = Sink & { end(): void };

/** The judge reads the bytes as they were written, so redaction cannot change a verdict. */
function judged(
  judge: Judge,
  streaming: boolean,
  secrets: Secrets,
  redactor: StreamRedactor,
): Stream {
  const { framer, reader } = judge;
  const guard =
    streaming && reader.deltas
      ? new DeltaGuard(secrets, reader.deltas, (chunk) => redactor.write(chunk))
      : undefined;
  judge.onRecord = guard?.note.bind(guard);
  return {
    write(chunk) {
      if (guard) {
        guard.receive(chunk);
      } else {
        redactor.write(chunk);
      }
      framer.write(chunk);
      guard?.release(framer.settled);
    },
    idle: () => guard?.idle(),
    end() {
      framer.end();
      guard?.release(framer.settled, true);
      redactor.end();
    },
  };
}

function factsOf(transcript: Transcript, { exit, survivors }: Ending): Captured["facts"] {
  const warnings = [...transcript.warnings];
  const { succeeded, failed, denied } = transcript.toolCalls;
  if (succeeded === 0 && failed + denied > 0) {
    warnings.push(
      `None of the agent's tool calls succeeded (${failed} failed, ${denied} denied), so it may have answered without reading the code.`,
    );
  }
  if (survivors.length > 0) {
    warnings.push(`These processes could not be ended: ${survivors.join(", ")}.`);
  }
  return {
    process_exit: "code" in exit ? exit.code : null,
    model: transcript.model,
    version: transcript.version,
    usage: transcript.usage,
    tool_calls: transcript.toolCalls,
    timeline: transcript.timeline,
    last_retry: transcript.lastRetry,
    warnings,
  };
}

function isCutShort(conclusion: Conclusion, folder: string): boolean {
  const problem = "problem" in conclusion ? conclusion.reason : undefined;
  const endsMidRecord =
    problem === "malformed_output" && !/\}\s*$|\n$/.test(tailOf(join(folder, FILES.stdout), 8));
  return problem === "no_result" || endsMidRecord;
}

async function superviseInto(job: Job & { stdout: Stream; stderr: Stream }): Promise<Ending> {
  const ending = await supervise(job);
  if (ending.sinkError) {
    return ending;
  }
  try {
    job.stdout.end();
    job.stderr.end();
    return ending;
  } catch (sinkError) {
    return { ...ending, stop: "sink_failed", sinkError };
  }
}

/**
 * Runs a process, writes its redacted streams into the evidence as they arrive, and judges how it
 * ended.
 */
export async function capture(request: Capture): Promise<Captured> {
  const { job, protocol, mode, folder, secrets } = request;
  const transcript = new Transcript((text) => secrets.redact(text), request.onActivity);
  const judge = new Judge(protocol.dialect, mode, transcript);
  const stdoutFile = new RawFile(join(folder, FILES.stdout), job.maxBytes);
  const stderrFile = new RawFile(join(folder, FILES.stderr), job.maxBytes);
  const redactorFor = (file: RawFile): StreamRedactor =>
    new StreamRedactor(secrets, (chunk) => file.write(chunk));

  const startedAt = process.uptime();
  let ending: Ending;
  let streams: Captured["streams"];
  try {
    ending = await superviseInto({
      ...job,
      stdout: judged(judge, mode.format === "stream-json", secrets, redactorFor(stdoutFile)),
      stderr: redactorFor(stderrFile),
      isDone: protocol.mayLinger ? (): boolean => judge.complete : undefined,
      spoolFolder: folder,
    });
  } finally {
    streams = { [FILES.stdout]: stdoutFile.close(), [FILES.stderr]: stderrFile.close() };
  }

  // What an agent prints while it is being stopped does not take back the result that it had
  // finished.
  const conclusion = (ending.stop === "lingering" && judge.firstConclusion) || judge.end();
  const observed: Observed = {
    ending,
    conclusion,
    transcript,
    stderr: tailOf(join(folder, FILES.stderr), ERROR_TEXT_BYTES),
    hasOutput: streams[FILES.stdout]!.bytes > 0,
    strayText: judge.strayText,
    mayHaveLostEnd:
      !!job.usesPipes &&
      !judge.firstConclusion &&
      judge.framer.settled >= SMALLEST_PIPE_BYTES &&
      isCutShort(conclusion, folder),
    movedOn: stdoutFile.writtenAt > stderrFile.writtenAt + SAME_MOMENT_SECONDS,
    job: { ...job, seconds: request.statedSeconds ?? job.seconds },
  };
  return {
    outcome: outcomeOf(observed, protocol),
    facts: factsOf(transcript, ending),
    streams,
    lastMessage: "answer" in conclusion ? conclusion.lastMessage : undefined,
    seconds: process.uptime() - startedAt,
  };
}
