import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { errorCode, explain, messageOf, UserError } from "../base/errors.ts";
import { isInside, realPath, sha256, shortId, writeAtomically, writeTogether } from "../base/files.ts";
import { FILES, SCHEMA_VERSION } from "./names.ts";
import type { Status } from "./status-schema.ts";
import { EXIT_CODES, type Outcome } from "./verdict.ts";

export interface Redaction {
  redact(text: string): string;
  readonly count: number;
}

/** Fields whose values are Proffer's own words and digests. A secret that happens to equal one must not spoil them. */
const FIXED_FIELDS = new Set(
  "run_id verdict reason format sha256 commit merge_base name state outcome severity access sandbox confine".split(" "),
);

function newRunId(): string {
  return `${new Date().toISOString().replace(/[-:]|\..*/g, "")}-${shortId()}`;
}

type SettledBeforeLaunch =
  | "schema_version"
  | "command"
  | "format"
  | "partial"
  | "source"
  | "agent"
  | "request"
  | "confinement"
  | "guidance"
  | "withheld"
  | "attempts"
  | "task";

/** What a try finds out. Until it ends, the status describes a run that was killed, because it may be. */
function freshTry(): Omit<Status, SettledBeforeLaunch> {
  return {
    run_id: newRunId(),
    verdict: "cancelled",
    wrapper_exit: EXIT_CODES.cancelled,
    reason: "interrupted",
    detail:
      "Proffer was killed before it could finish this run, or is still running. The output so far is in stdout.raw.",
    finished: false,
    process_exit: null,
    started_at: new Date().toISOString(),
    elapsed_seconds: 0,
    usage: { input_tokens: null, output_tokens: null, cached_tokens: null, cost_usd: null },
    tool_calls: { succeeded: 0, failed: 0, denied: 0 },
    timeline: [],
    last_retry: null,
    patch: { state: "none", detail: "", files: [], repairs: [] },
    findings: [],
    warnings: [],
    redactions: 0,
    files: {},
  };
}

function describe(content: string | Buffer): Status["files"][string] {
  return { bytes: Buffer.byteLength(content), sha256: sha256(content) };
}

function claimFolder(folder: string, repository: string | undefined): void {
  if (repository && isInside(folder, realPath(repository))) {
    throw new UserError(`The output folder ${folder} lies inside the repository.`, "Name a new folder outside it.");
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

/** The evidence folder of a run in progress. From its creation on, it holds the three files and a true status. */
export class EvidenceWriter {
  readonly folder: string;
  readonly status: Status;
  private readonly startedAt = process.uptime();

  constructor(
    out: string,
    repository: string | undefined,
    private readonly redaction: Redaction,
    known: Partial<Status> = {},
  ) {
    this.folder = realPath(out);
    this.status = {
      schema_version: SCHEMA_VERSION,
      ...freshTry(),
      command: [],
      format: "json",
      partial: false,
      source: { commit: null, merge_base: null, ref: null, subfolder: "", pull_request: null },
      agent: { name: "command", version: null, model: null, simulated: false },
      request: null,
      confinement: { active: false, detail: "not requested" },
      guidance: null,
      withheld: [],
      attempts: [],
      task: null,
      ...known,
    };
    const first = this.serialised();
    claimFolder(this.folder, repository);
    this.emptyStreams();
    writeAtomically(this.path(FILES.status), first);
  }

  path(name: string): string {
    return join(this.folder, name);
  }

  /** Adds facts and saves them, so that they survive a kill. */
  record(facts: Partial<Status>): void {
    Object.assign(this.status, facts);
    writeAtomically(this.path(FILES.status), this.serialised());
  }

  warn(...warnings: string[]): void {
    this.status.warnings = [...new Set([...this.status.warnings, ...warnings])];
  }

  /** Writes a file whose content is already free of secrets. */
  add(name: string, content: string | Buffer): void {
    writeAtomically(this.path(name), content);
    this.status.files[name] = describe(content);
  }

  /** Ends the run. It does not throw: if the disk takes nothing more, the status from before the launch stands. */
  finish(outcome: Outcome): Status {
    try {
      this.writeEnding(outcome);
    } catch (error) {
      try {
        this.writeEnding({ verdict: "output_limit", ...explain(error) });
      } catch {
        // The caller still learns the cause from the status that is returned.
      }
    }
    return this.status;
  }

  /** Keeps the finished try under `attempts/N/`, and starts the next one under a new run id. */
  startAnotherTry(): void {
    const { run_id, verdict, reason, attempts, files, started_at } = this.status;
    const kept = join(this.folder, FILES.attempts, String(attempts.length + 1));
    mkdirSync(kept, { recursive: true });
    for (const name of [...Object.keys(files), FILES.status]) copyFileSync(this.path(name), join(kept, name));
    const prompt = files[FILES.prompt];
    const carried = { started_at, files: Object.fromEntries(prompt ? [[FILES.prompt, prompt]] : []) };
    this.record({ ...freshTry(), ...carried, attempts: [...attempts, { run_id, verdict, reason }] });
    rmSync(this.path(FILES.workspaceDiff), { force: true });
    this.emptyStreams();
  }

  /** The answer and the patch appear together with the status that vouches for them. */
  private writeEnding(outcome: Outcome): void {
    const { status } = this;
    const { verdict, reason, detail } = outcome;
    const results: [string, string | Buffer][] = [];
    if (outcome.verdict === "review_ready") {
      results.push([FILES.answer, this.redaction.redact(outcome.answer)]);
      if (outcome.patch) results.push([FILES.patch, outcome.patch]);
    } else status.patch = freshTry().patch;

    for (const name of [FILES.stdout, FILES.stderr]) status.files[name] ??= describe("");
    for (const name of [FILES.answer, FILES.patch]) delete status.files[name];
    for (const [name, content] of results) status.files[name] = describe(content);
    const elapsed_seconds = Math.round((process.uptime() - this.startedAt) * 1000) / 1000;
    Object.assign(status, {
      verdict,
      wrapper_exit: EXIT_CODES[verdict],
      reason,
      detail,
      finished: true,
      elapsed_seconds,
    });
    Object.assign(status, JSON.parse(this.serialised()), { redactions: this.redaction.count });
    results.push([FILES.status, `${JSON.stringify(status, null, 2)}\n`]);
    writeTogether(results.map(([name, content]) => [this.path(name), content]));
  }

  private emptyStreams(): void {
    for (const name of [FILES.stdout, FILES.stderr]) writeFileSync(this.path(name), "");
  }

  private serialised(): string {
    const clean = (key: string, value: unknown): unknown =>
      typeof value === "string" && !FIXED_FIELDS.has(key) ? this.redaction.redact(value) : value;
    return `${JSON.stringify(this.status, clean, 2)}\n`;
  }
}
