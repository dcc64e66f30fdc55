import { existsSync, lstatSync } from "node:fs";
import { join } from "node:path";
import { en } from "zod/locales";
import { messageOf, UserError } from "../base/errors.ts";
import { digestOfFile, readUserText, writeAtomically } from "../base/files.ts";
import { asJson } from "../base/json.ts";
import { DIGESTED_FILES, FILES, SCHEMA_VERSION, VERIFICATION_VERSION } from "./names.ts";
import {
  checksSchema,
  decisionSchema,
  verificationSchema,
  type Checks,
  type DecisionRecord,
  type Verification,
} from "./record-schemas.ts";
import { patchDigest } from "./results.ts";
import { statusSchema, type Status } from "./status-schema.ts";
import { EXIT_CODES } from "./verdict.ts";
import * as z from "zod/mini";

const MAX_RECORD_BYTES = 64 * 1024 * 1024;

/**
 * An evidence folder as it is now. A verification or decision that is about another run or patch is
 * left out.
 */
export interface Evidence {
  folder: string;
  status: Status;
  verification?: Verification;
  decision?: DecisionRecord;
  checks?: Checks;
}

export function damaged(problem: string): UserError {
  return new UserError(
    problem,
    "Download the artifact again, or start a new run.",
    "evidence_changed",
  );
}

export function parseRecord<T>(text: string, name: string, schema: z.ZodMiniType<T>): T {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw damaged(`${name} is not JSON (${messageOf(error)}).`);
  }
  const version = (value as { schema_version?: unknown } | null)?.schema_version;
  const newest = name === FILES.verification ? VERIFICATION_VERSION : SCHEMA_VERSION;
  if (typeof version === "number" && version > newest) {
    throw new UserError(
      `${name} has format ${version}, and this Proffer reads up to ${newest}.`,
      "Upgrade Proffer.",
    );
  }
  const parsed = schema.safeParse(value, { error: en().localeError });
  if (parsed.success) {
    return parsed.data;
  }
  const [issue] = parsed.error.issues;
  throw damaged(
    `${name} is not what Proffer writes (${issue?.path.join(".")}: ${issue?.message}).`,
  );
}

export function readRecord<T>(
  folder: string,
  name: string,
  schema: z.ZodMiniType<T>,
): T | undefined {
  const path = join(folder, name);
  return existsSync(path)
    ? parseRecord(readUserText(path, "file", MAX_RECORD_BYTES), name, schema)
    : undefined;
}

export function writeRecord(folder: string, name: string, record: object): void {
  writeAtomically(join(folder, name), asJson(record));
}

export function readEvidence(folder: string): Evidence {
  const status = readRecord(folder, FILES.status, statusSchema);
  if (!status) {
    throw new UserError(
      `${folder} holds no ${FILES.status}.`,
      "Name an evidence folder or the artifact's zip.",
    );
  }
  const ifAboutThisRun = <T extends Verification | DecisionRecord>(
    record: T | undefined,
  ): T | undefined =>
    record?.run_id === status.run_id && record.patch_sha256 === patchDigest(status)
      ? record
      : undefined;
  return {
    folder,
    status,
    verification: ifAboutThisRun(readRecord(folder, FILES.verification, verificationSchema)),
    decision: ifAboutThisRun(readRecord(folder, FILES.decision, decisionSchema)),
    checks: readRecord(folder, FILES.checks, checksSchema),
  };
}

function changeIn({ folder, status }: Evidence, name: string): string[] {
  const recorded = status.files[name];
  const found = lstatSync(join(folder, name), { throwIfNoEntry: false });
  if (!found) {
    return recorded ? [`${name} is missing`] : [];
  }
  if (!found.isFile()) {
    return [`${name} is not a plain file`];
  }
  if (recorded) {
    return digestOfFile(join(folder, name)) === recorded.sha256
      ? []
      : [`${name} differs from its digest`];
  }
  // A killed run had no time to record the digests of what it was writing.
  return status.finished ? [`${name} was added after the run`] : [];
}

/** Reads a folder, and refuses it if its files are not the ones that its status describes. */
export function readIntactEvidence(folder: string): Evidence {
  const evidence = readEvidence(folder);
  const { status } = evidence;
  const changes = DIGESTED_FILES.flatMap((name) => changeIn(evidence, name));
  const consistent =
    EXIT_CODES[status.verdict] === status.wrapper_exit &&
    (status.wrapper_exit === 0) === FILES.answer in status.files &&
    (status.patch.state === "proposed") === FILES.patch in status.files &&
    (status.patch.state !== "proposed" || status.source.commit !== null) &&
    (status.finished
      ? FILES.stdout in status.files && FILES.stderr in status.files
      : status.verdict === "cancelled");
  if (!consistent) {
    changes.push(`${FILES.status} contradicts itself`);
  }
  if (changes.length > 0) {
    throw damaged(`The evidence in ${folder} has changed: ${changes.join("; ")}.`);
  }
  return evidence;
}
