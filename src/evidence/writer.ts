import { copyFileSync, existsSync, mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { errorCode, explain, messageOf, UserError } from "../base/errors.ts";
import {
  digestOfFile,
  isInside,
  realPath,
  sha256,
  shortId,
  writeAtomically,
  writeTogether,
} from "../base/files.ts";
import { asJson } from "../base/json.ts";
import { FILES } from "./names.ts";
import { NO_RUN_FACTS, statusOf, type AttemptResult, type RunFacts } from "./status.ts";
import type { Status } from "./status-schema.ts";

export interface Redaction {
  redact(text: string): string;
  readonly count: number;
}

/**
 * Fields whose values are Proffer's own words and digests. A secret that happens to equal one must
 * not spoil them.
 */
const FIXED_FIELDS = new Set(
  "run_id verdict reason format sha256 commit merge_base name state outcome severity access sandbox confine".split(
    " ",
  ),
);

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

function claimFolder(folder: string, repository: string | undefined): void {
  if (repository && isInside(folder, realPath(repository))) {
    throw new UserError(
      `The output folder ${folder} lies inside the repository.`,
      "Name a new folder outside it.",
    );
  }
  try {
    mkdirSync(dirname(folder), { recursive: true });
    mkdirSync(folder);
  } catch (error) {
    if (errorCode(error) === "EEXIST") {
      throw new UserError(
        `The output folder ${folder} already exists.`,
        "Name a new one: evidence is never overwritten.",
      );
    }
    throw new UserError(
      `The output folder cannot be created (${messageOf(error)}).`,
      "Name a place that you can write to.",
    );
  }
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
  finish(result: AttemptResult): Status {
    const { files, facts } = this.keepOutput(result);
    try {
      return this.writeEnding({ ...result, facts }, files);
    } catch (error) {
      const failed: AttemptResult = {
        facts,
        outcome: { verdict: "output_limit", ...explain(error) },
      };
      try {
        return this.writeEnding(failed, files);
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

  private path(name: string): string {
    return join(this.folder, name);
  }

  /**
   * Describes the streams, and writes the workspace diff. Losing that diff costs only a warning.
   */
  private keepOutput({ streams, workspaceDiff, facts }: AttemptResult): {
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
      writeAtomically(this.path(FILES.workspaceDiff), workspaceDiff);
      return { files: { ...files, [FILES.workspaceDiff]: describe(workspaceDiff) }, facts };
    } catch (error) {
      const warning = `${FILES.workspaceDiff} could not be written. ${explain(error).detail}`;
      return { files, facts: { ...facts, warnings: [...(facts?.warnings ?? []), warning] } };
    }
  }

  /** The answer and the patch appear together with the status that vouches for them. */
  private writeEnding(result: AttemptResult, output: Files): Status {
    const { outcome } = result;
    const contents: [name: string, content: string | Buffer][] = [];
    if (outcome.verdict === "review_ready") {
      contents.push([FILES.answer, this.redaction.redact(outcome.answer)]);
      if (outcome.patch) {
        contents.push([FILES.patch, outcome.patch]);
      }
    }
    const described = Object.fromEntries(
      contents.map(([name, content]) => [name, describe(content)]),
    );
    const status = this.statusWith({ ...output, ...described }, result);
    contents.push([FILES.status, asJson(status)]);
    writeTogether(contents.map(([name, content]) => [this.path(name), content]));
    return status;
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
    const redact = (key: string, value: unknown): unknown =>
      typeof value === "string" && !FIXED_FIELDS.has(key) ? this.redaction.redact(value) : value;
    const status = JSON.parse(
      JSON.stringify(statusOf(this.facts, folder, result), redact),
    ) as Status;
    return { ...status, redactions: result ? this.redaction.count : 0 };
  }
}
