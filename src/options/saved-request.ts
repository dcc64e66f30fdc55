// The public half of a request, as `status.json` keeps it: one field for each input, with `_` for
// `-`.
import { isAbsolute } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { host } from "../base/host.ts";
import { isObject, objectIn, textIn, type JsonObject } from "../base/json.ts";
import type { SavedRequest } from "../evidence/status-schema.ts";
import { ALL_INPUTS, RUN_GROUPS, SYNTHETIC, type ListedInput } from "./inputs.ts";
import type { Request } from "./request.ts";

/** A longer prompt is refused, and the status has to stay readable all the same. */
const MAX_SAVED_TEXT = 1_000_000;

function savedNameOf({ name }: ListedInput): string {
  return name.replaceAll("-", "_");
}

function publicValueOf({ secret }: ListedInput, value: unknown): unknown {
  if (secret) {
    return isObject(value) ? Object.keys(value) : undefined;
  }
  return typeof value === "string" ? value.slice(0, MAX_SAVED_TEXT) : (value ?? null);
}

function hasRelativePath({ source, task, permissions }: Request): boolean {
  const paths = [source.repo, task.promptFile ?? [], permissions.mount].flat();
  return paths.some((path) => path !== SYNTHETIC && !isAbsolute(path));
}

export function saveRequest(request: Request): SavedRequest {
  const saved: JsonObject = {};
  for (const input of ALL_INPUTS) {
    const value = publicValueOf(input, objectIn(request[input.group])[input.field]);
    if (value !== undefined) {
      saved[savedNameOf(input)] = value;
    }
  }
  const { job, step = "" } = host.workflow;
  if (job) {
    return { ...saved, step: `${job}/${step}` } as SavedRequest;
  }
  const cwd = hasRelativePath(request) ? process.cwd() : undefined;
  return { ...saved, step: null, cwd } as SavedRequest;
}

function flagWords({ name, type, preset }: ListedInput, value: unknown): string[] {
  const items = [value ?? []].flat();
  const text = items
    .map((item) => (typeof item === "string" ? item : JSON.stringify(item)))
    .join("\n");
  const isDefault = preset !== undefined && isDeepStrictEqual(type.read(preset), value);
  if (text === "" || isDefault) {
    return [];
  }
  if (type.form === "switch") {
    return [`--${name}`];
  }
  return text.startsWith("-") ? [`--${name}=${text}`] : [`--${name}`, text];
}

/**
 * The arguments of `proffer run` that repeat a saved request. Only here do values turn back into
 * text.
 */
export function argumentsFor(saved: JsonObject): string[] {
  const flags = ALL_INPUTS.filter(
    ({ group, name }) => RUN_GROUPS.includes(group) && name !== "command",
  );
  const words = flags.flatMap((input) => flagWords(input, saved[savedNameOf(input)]));
  return Array.isArray(saved.command) ? [...words, "--", ...saved.command.map(textIn)] : words;
}
