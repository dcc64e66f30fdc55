import { tailOf } from "../base/files.ts";
import { FILES } from "../evidence/names.ts";
import { RawFile } from "../evidence/raw-file.ts";
import type { Outcome } from "../evidence/verdict.ts";
import type { EvidenceWriter } from "../evidence/writer.ts";
import type { Sink } from "../process/spool.ts";
import { supervise, type Ending, type Job } from "../process/supervisor.ts";
import type { Secrets } from "../secrets/secrets.ts";
import { StreamRedactor } from "../secrets/stream-redactor.ts";
import { DeltaGuard } from "./delta-guard.ts";
import { Judge } from "./judge.ts";
import { outcomeOf, type Protocol } from "./outcome.ts";
import { Transcript, type Activity } from "./transcript.ts";

const ERROR_TEXT_BYTES = 32 * 1024;
const SAME_MOMENT_SECONDS = 0.25;

export interface Capture {
  job: Omit<Job, "stdout" | "stderr">;
  protocol: Protocol;
  evidence: EvidenceWriter;
  secrets: Secrets;
  /** The deadline as the user set it, where retries leave this try only a part of it. */
  statedSeconds?: number;
  onActivity?: (activity: Activity) => void;
}

export interface Captured {
  outcome: Outcome;
  lastMessage: string | undefined;
}

type Stream = Sink & { end(): void };

/** The judge reads the bytes as they were written, so redaction cannot change a verdict. */
function judged(judge: Judge, streaming: boolean, secrets: Secrets, redactor: StreamRedactor): Stream {
  const { framer, reader } = judge;
  const guard =
    streaming && reader.deltas ? new DeltaGuard(secrets, reader.deltas, (chunk) => redactor.write(chunk)) : undefined;
  judge.onRecord = guard?.note.bind(guard);
  return {
    write(chunk) {
      if (guard) guard.receive(chunk);
      else redactor.write(chunk);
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

function record(evidence: EvidenceWriter, transcript: Transcript, { exit, survivors, rewound }: Ending): void {
  const { status } = evidence;
  status.process_exit = "code" in exit ? exit.code : null;
  status.agent.model = transcript.model ?? status.agent.model;
  status.agent.version = transcript.version ?? status.agent.version;
  status.usage = transcript.usage;
  status.tool_calls = transcript.toolCalls;
  status.timeline = transcript.timeline;
  status.last_retry = transcript.lastRetry;
  evidence.warn(...transcript.warnings);
  const { succeeded, failed, denied } = transcript.toolCalls;
  if (succeeded === 0 && failed + denied > 0) {
    evidence.warn(
      `None of the agent's tool calls succeeded (${failed} failed, ${denied} denied), so it may have answered without reading the code.`,
    );
  }
  if (survivors.length > 0) evidence.warn(`These processes could not be ended: ${survivors.join(", ")}.`);
  if (rewound)
    evidence.warn(
      "The process emptied one of its own streams, as `> /dev/stderr` does, so some output may be missing. Use `>&2`.",
    );
}

/** Runs a process, writes its redacted streams into the evidence as they arrive, and judges how it ended. */
export async function capture({
  job,
  protocol,
  evidence,
  secrets,
  statedSeconds,
  onActivity,
}: Capture): Promise<Captured> {
  const transcript = new Transcript((text) => secrets.redact(text), onActivity);
  const judge = new Judge(protocol.dialect, evidence.status, transcript);
  const stdoutFile = new RawFile(evidence.path(FILES.stdout), job.maxBytes);
  const stderrFile = new RawFile(evidence.path(FILES.stderr), job.maxBytes);
  const redactorFor = (file: RawFile): StreamRedactor => new StreamRedactor(secrets, (chunk) => file.write(chunk));
  const stdout = judged(judge, evidence.status.format === "stream-json", secrets, redactorFor(stdoutFile));
  const stderr = redactorFor(stderrFile);

  let ending: Ending;
  try {
    const isDone = protocol.mayLinger ? (): boolean => judge.complete : undefined;
    ending = await supervise({ ...job, stdout, stderr, isDone, spoolFolder: evidence.folder });
    try {
      if (!ending.sinkError) for (const stream of [stdout, stderr]) stream.end();
    } catch (sinkError) {
      ending = { ...ending, stop: "sink_failed", sinkError };
    }
  } finally {
    evidence.status.files[FILES.stdout] = stdoutFile.close();
    evidence.status.files[FILES.stderr] = stderrFile.close();
  }

  // What an agent prints while it is being stopped does not take back the result that it had finished.
  const conclusion = (ending.stop === "lingering" && judge.firstConclusion) || judge.end();
  record(evidence, transcript, ending);
  const streams = { stderr: tailOf(evidence.path(FILES.stderr), ERROR_TEXT_BYTES), strayText: judge.strayText };
  const movedOn = stdoutFile.writtenAt > stderrFile.writtenAt + SAME_MOMENT_SECONDS;
  const stated = { ...job, seconds: statedSeconds ?? job.seconds };
  const outcome = outcomeOf({ ending, conclusion, transcript, ...streams, movedOn, job: stated }, protocol);
  return { outcome, lastMessage: "answer" in conclusion ? conclusion.lastMessage : undefined };
}
