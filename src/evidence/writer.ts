import {
  constants,
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { explain } from "../base/errors.ts";
import {
  digestOfFile,
  namesIn,
  realPath,
  sha256,
  shortId,
  writeAtomically,
  writeTogether,
} from "../base/files.ts";
import { asJson } from "../base/json.ts";
import { FILES } from "./names.ts";
import { watch } from "../process/watchdog.ts";
import { claimFolder } from "./claim-folder.ts";
import { withoutSecrets, type Redaction } from "./redaction.ts";
import {
  INTERRUPTED,
  NO_RUN_FACTS,
  statusOf,
  type AttemptResult,
  type RunFacts,
} from "./status.ts";
import type { Status } from "./status-schema.ts";

const STREAMS = [FILES.stdout, FILES.stderr];

function newRunId(): string {
  return `${new Date().toISOString().replace(/[-:]|\..*/g, "")}-${shortId()}`;
}

type Files = Status["files"];

function describe(content: string | Buffer): Files[string] {
  return { bytes: Buffer.byteLength(content), sha256: sha256(content) };
}

/** For a stream that no capture described. It is empty, unless an error cut the capture short. */
function describeFile(path: string): Files[string] {
  return existsSync(path)
    ? { bytes: statSync(path).size, sha256: digestOfFile(path) }
    : describe("");
}

/** What a step can add. Warnings are appended, and every other fact replaces the earlier one. */
export interface NewFacts extends Partial<RunFacts> {
  agentVersion?: string | null;
  /** The brief, free of secrets. */
  prompt?: string;
}

/**
 * The evidence folder of a run in progress. From its creation on, it holds stdout.raw, stderr.raw
 * and a true status.json. Steps can add facts and cannot read them back.
 */
export class EvidenceWriter {
  readonly folder: string;
  private facts: RunFacts;
  private promptFile: Files = {};
  private runId = newRunId();
  private attempts: Status["attempts"] = [];
  private readonly startedAt = new Date().toISOString();
  private readonly startedUptime = process.uptime();

  constructor(
    out: string,
    repository: string | undefined,
    private readonly redaction: Redaction,
    known: Partial<RunFacts> = {},
  ) {
    this.folder = realPath(out);
    this.facts = { ...NO_RUN_FACTS, ...known };
    // Rendered first, so that the folder is without a status for as short a time as possible.
    const first = asJson(this.statusWith({}));
    claimFolder(this.folder, repository);
    this.emptyStreams();
    writeAtomically(this.path(FILES.status), first);
  }

  /** Adds facts and saves them, so that they survive a kill. */
  record({ agentVersion, prompt, warnings = [], ...others }: NewFacts): void {
    const { agent, warnings: earlier } = this.facts;
    const facts = {
      ...this.facts,
      ...others,
      agent: { ...agent, version: agentVersion ?? agent.version },
      warnings: [...earlier, ...warnings],
    };
    if (prompt) {
      writeAtomically(this.path(FILES.prompt), prompt);
      this.promptFile = { [FILES.prompt]: describe(prompt) };
    } else if (isDeepStrictEqual(facts, this.facts)) {
      return;
    }
    this.facts = facts;
    this.saveUnfinished();
  }

  /**
   * Ends the run. It does not throw: if the disk takes nothing more, the unfinished status stands.
   */
  finish(result: AttemptResult, folder = this.folder): Status {
    const { files, facts } = this.keepOutput(result, folder);
    try {
      return this.writeEnding({ ...result, facts }, files, folder);
    } catch (error) {
      const failed: AttemptResult = {
        facts,
        outcome: { verdict: "output_limit", ...explain(error) },
      };
      try {
        return this.writeEnding(failed, files, folder);
      } catch {
        return this.statusWith(files, failed);
      }
    }
  }

  /** Keeps a failed try under `attempts/N/`, and starts the next one under a new run id. */
  archiveAttempt(result: AttemptResult): void {
    const { run_id, verdict, reason, files } = this.finish(result);
    const archive = join(this.folder, FILES.attempts, String(this.attempts.length + 1));
    mkdirSync(archive, { recursive: true });
    for (const name of [...Object.keys(files), FILES.status]) {
      copyFileSync(this.path(name), join(archive, name));
    }

    this.attempts = [...this.attempts, { run_id, verdict, reason }];
    this.runId = newRunId();
    this.saveUnfinished();
    rmSync(this.path(FILES.workspaceDiff), { force: true });
    this.emptyStreams();
  }

  /**
   * Ends a round in `rounds/N/`. The run's own status stays unfinished, and its streams stay until
   * the next round starts.
   */
  finishRound(result: AttemptResult, number: number): { folder: string; status: Status } {
    const folder = join(this.folder, FILES.rounds, String(number));
    mkdirSync(folder, { recursive: true });
    for (const name of [...STREAMS, ...Object.keys(this.promptFile)]) {
      copyFileSync(this.path(name), join(folder, name), constants.COPYFILE_FICLONE);
    }
    if (this.attempts.length > 0) {
      renameSync(this.path(FILES.attempts), join(folder, FILES.attempts));
    }
    const { rounds, ...ofRound } = this.facts;
    this.facts = ofRound;
    const status = this.finish(result, folder);
    this.facts = { ...ofRound, rounds };
    this.attempts = [];
    this.runId = newRunId();
    this.saveUnfinished();
    return { folder, status };
  }

  startRound(): void {
    this.emptyStreams();
  }

  /** Ends the run with a finished round as its answer, and with the totals of all rounds. */
  finishWithRound(round: { folder: string; status: Status }, usage: Status["usage"]): Status {
    const whole = this.statusWith({}, { outcome: INTERRUPTED });
    const { gate, network, elapsed_seconds, redactions, rounds = [] } = whole;
    const status: Status = {
      ...round.status,
      usage,
      gate: gate && { ...gate, corrected: !!round.status.gate?.corrected },
      network,
      elapsed_seconds,
      redactions,
      warnings: [...new Set([...whole.warnings, ...round.status.warnings])],
      ...(rounds.length > 1 && { rounds }),
    };
    // The round stays whole until the status vouches for its copy.
    const confirm = this.watchAnswer();
    for (const name of namesIn(round.folder).filter((one) => one !== FILES.status)) {
      cpSync(join(round.folder, name), this.path(name), {
        recursive: true,
        mode: constants.COPYFILE_FICLONE,
      });
    }
    writeAtomically(this.path(FILES.status), asJson(status));
    confirm();
    rmSync(rounds.length > 1 ? round.folder : dirname(round.folder), { recursive: true });
    return status;
  }

  private path(name: string): string {
    return join(this.folder, name);
  }

  /**
   * Describes the streams, and writes the workspace diff. Losing that diff costs only a warning.
   */
  private keepOutput(
    { streams, workspaceDiff, facts }: AttemptResult,
    folder: string,
  ): {
    files: Files;
    facts: AttemptResult["facts"];
  } {
    const files: Files = {};
    for (const name of STREAMS) {
      files[name] = streams?.[name] ?? describeFile(this.path(name));
    }
    if (!workspaceDiff) {
      return { files, facts };
    }
    try {
      writeAtomically(join(folder, FILES.workspaceDiff), workspaceDiff);
      return { files: { ...files, [FILES.workspaceDiff]: describe(workspaceDiff) }, facts };
    } catch (error) {
      const warning = `${FILES.workspaceDiff} could not be written. ${explain(error).detail}`;
      return { files, facts: { ...facts, warnings: [...(facts?.warnings ?? []), warning] } };
    }
  }

  /** The answer and the patch appear together with the status that vouches for them. */
  private writeEnding(result: AttemptResult, output: Files, folder: string): Status {
    const { outcome } = result;
    const contents: [name: string, content: string | Buffer][] = [];
    if (outcome.verdict === "review_ready") {
      contents.push([FILES.answer, this.redaction.redact(outcome.answer)]);
      if (outcome.patch) {
        contents.push([FILES.patch, outcome.patch]);
      }
      if (outcome.ownPatch) {
        contents.push([FILES.ownPatch, outcome.ownPatch]);
      }
    }
    const described = Object.fromEntries(
      contents.map(([name, content]) => [name, describe(content)]),
    );
    const status = this.statusWith({ ...output, ...described }, result);
    contents.push([FILES.status, asJson(status)]);
    const confirm = outcome.verdict === "review_ready" ? this.watchAnswer() : undefined;
    writeTogether(contents.map(([name, content]) => [join(folder, name), content]));
    confirm?.();
    return status;
  }

  /** If Proffer is killed between writing the answer and the status, the answer is removed. */
  private watchAnswer(): () => void {
    const record = this.path(FILES.status);
    const files = [FILES.answer, FILES.patch, FILES.ownPatch].map((name) => this.path(name));
    return watch({ files, record, inode: statSync(record).ino });
  }

  private saveUnfinished(): void {
    writeAtomically(this.path(FILES.status), asJson(this.statusWith({})));
  }

  private emptyStreams(): void {
    for (const name of STREAMS) {
      writeFileSync(this.path(name), "");
    }
  }

  /** The status as of now, with every known secret replaced. */
  private statusWith(files: Files, result?: AttemptResult): Status {
    const elapsed = result ? process.uptime() - this.startedUptime : 0;
    const folder = {
      run_id: this.runId,
      started_at: this.startedAt,
      elapsed_seconds: Math.round(elapsed * 1000) / 1000,
      files: { ...this.promptFile, ...files },
      attempts: this.attempts,
    };
    const status = withoutSecrets(statusOf(this.facts, folder, result), this.redaction);
    return { ...status, redactions: result ? this.redaction.count : 0 };
  }
}
