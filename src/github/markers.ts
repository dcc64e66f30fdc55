// The hidden first line of what Proffer posts. It is how a later run knows what was said.
import { sha256 } from "../base/files.ts";
import { host } from "../base/host.ts";
import { countIn, objectIn, objectsIn, parseJsonOrUndefined, textIn } from "../base/json.ts";
import { clip } from "../base/text.ts";
import type { Finding, SavedRequest } from "../evidence/status-schema.ts";

/** Every comment and review of Proffer's starts with this. */
export const MARKER_START = "<!-- proffer:";
const MAX_FIELD_BYTES = 10_000;
const MAX_MESSAGE = 300;

/** A finding as a marker keeps it. `anchor` is the text of its line, which outlasts a move. */
export interface PostedFinding {
  file: string;
  line: number;
  severity: string;
  message: string;
  anchor: string;
}

export function asPosted({ file, line, severity, message }: Finding, anchor = ""): PostedFinding {
  return {
    file: clip(file, 300),
    line,
    severity,
    message: clip(message, MAX_MESSAGE),
    anchor: clip(anchor.trim(), 100),
  };
}

/** The last field of a marker. Base64 keeps a model's text from ending the marker. */
export function findingsField(findings: readonly PostedFinding[]): string {
  let room = MAX_FIELD_BYTES;
  const kept = findings.filter(
    (finding) => (room -= Buffer.byteLength(JSON.stringify(finding))) >= 0,
  );
  const json = JSON.stringify(kept);
  return findings.length > 0 ? ` findings=${Buffer.from(json).toString("base64")}` : "";
}

export function findingsInMarker(body: string): PostedFinding[] {
  const [, field = ""] = /^<!-- proffer:[^\n]*? findings=([\w+/=]+) -->/.exec(body) ?? [];
  return objectsIn(parseJsonOrUndefined(Buffer.from(field, "base64").toString())).map((item) => ({
    file: textIn(item.file),
    line: countIn(item.line) ?? 0,
    severity: textIn(item.severity),
    message: textIn(item.message),
    anchor: textIn(item.anchor),
  }));
}

/** The same for every run of one step of a workflow, whichever job publishes it. */
export function reviewerOf(agent: string, request: SavedRequest | null): string {
  const { step, model, repo, comment_key } = objectIn(request);
  return sha256(JSON.stringify([host.workflow.name, step, agent, model, repo, comment_key])).slice(
    0,
    16,
  );
}

/** The fields that record a finished review: whose it is, of which commit, and what it found. */
export function reviewFields(
  reviewer: string,
  commit: string,
  findings: readonly Finding[],
): string {
  return ` reviewer=${reviewer} reviewed=${commit}${findingsField(findings.map((finding) => asPosted(finding)))}`;
}

/** Those fields as a comment has them, to carry them past a run that failed. */
export function reviewFieldsIn(body: string): string {
  return /^<!-- proffer:[^\n]*?( reviewer=\w+ reviewed=[\w+/= ]+) -->/.exec(body)?.[1] ?? "";
}

export function fieldInMarker(body: string, name: "reviewer" | "reviewed"): string | undefined {
  return new RegExp(`^<!-- proffer:[^\\n>]*? ${name}=(\\w+)`).exec(body)?.[1];
}
