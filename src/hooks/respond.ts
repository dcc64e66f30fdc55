import { existsSync } from "node:fs";
import { join } from "node:path";
import { host } from "../base/host.ts";
import { objectIn, textIn, type JsonObject } from "../base/json.ts";
import { parseChoice } from "../base/text.ts";
import { guidanceText, LEVELS, RULE_FILE, type Level } from "../policy/guidance.ts";
import type { HookState } from "./state.ts";

export const HOOK_EVENTS = ["sessionStart", "beforeSubmitPrompt"] as const;
export type HookEvent = (typeof HOOK_EVENTS)[number];

const DEFERRAL = `Proffer's levels are not in use here, and nothing was changed: ${RULE_FILE} sets the guidance for this project.`;
const SWITCH_OFF = /^\s*(?:stop proffer|normal mode)[.!]?\s*$/i;
const TELL = "Tell the user this in one line.";

/** On Windows the payload starts with one byte order mark, sometimes two. */
function payloadOf(input: string): JsonObject {
  try {
    return objectIn(JSON.parse(input.replace(/^\ufeff+/, "")));
  } catch {
    return {};
  }
}

function hasRuleFile(payload: JsonObject): boolean {
  // Cursor writes a Windows folder as /c:/path.
  const roots = [payload.workspace_roots, host.editorProject]
    .flat()
    .map((root) => textIn(root).replace(/^\/(?=[a-z]:)/i, ""))
    .filter(Boolean);
  return (roots.length > 0 ? roots : ["."]).some((root) => existsSync(join(root, RULE_FILE)));
}

function switchTo(level: Level): string {
  const text = guidanceText(level);
  const scope = "for the rest of this conversation";
  return text
    ? `${text}\nThis replaces any earlier Proffer guidance ${scope}.`
    : `Proffer guidance level: off\nDisregard the earlier Proffer guidance ${scope}.`;
}

function obey(
  [word, argument]: string[],
  conversation: string | undefined,
  state: HookState,
): string {
  const current = state.levelOf(conversation);
  if (!word) {
    return `Proffer guidance level: ${current}\nNew conversations start at ${state.defaultLevel()}. ${TELL}`;
  }
  const saving = word.toLowerCase() === "default";
  const level = parseChoice((saving ? argument : word) ?? "", LEVELS);
  if (!level) {
    const given = JSON.stringify(((saving ? argument : word) ?? "").slice(0, 40));
    return `Proffer knows no level ${given}, so nothing changed: the level is still ${current}. The levels are ${LEVELS.join(", ")}. ${TELL}`;
  }
  if (conversation) {
    state.saveLevel(conversation, saving ? current : level);
  }
  if (!saving) {
    return switchTo(level);
  }
  state.saveDefault(level);
  return `New conversations now start at the Proffer level ${level}. This one stays at ${current}. ${TELL}`;
}

function startSession(conversation: string | undefined, state: HookState): string | undefined {
  const level = state.levelOf(conversation);
  try {
    // Noted now, so that a later change of the default does not rewrite what this conversation was
    // told.
    if (conversation) {
      state.saveLevel(conversation, level);
    }
  } catch {
    // The guidance is still sent if the level cannot be saved.
  }
  return guidanceText(level);
}

/** The one JSON object that a hook prints, or nothing. It never blocks a prompt. */
export function respond(
  event: string | undefined,
  input: string,
  state: HookState,
): object | undefined {
  const payload = payloadOf(input);
  const conversation = textIn(payload.conversation_id ?? payload.session_id) || undefined;
  const prompt = textIn(payload.prompt);
  const command = SWITCH_OFF.test(prompt)
    ? ["", "off"]
    : /^\s*\/proffer(?:\s+(.*))?$/is.exec(prompt);
  const occasion = `${conversation}-${event}-${textIn(payload.generation_id)}`;
  if ((event !== "sessionStart" && !command) || (conversation && !state.claim(occasion))) {
    return undefined;
  }
  if (!command) {
    const context = hasRuleFile(payload) ? DEFERRAL : startSession(conversation, state);
    return context ? { additional_context: context } : undefined;
  }
  try {
    const words = (command[1] ?? "").slice(0, 200).split(/\s+/);
    return {
      continue: true,
      additional_context: hasRuleFile(payload) ? DEFERRAL : obey(words, conversation, state),
    };
  } catch {
    return {
      continue: true,
      additional_context: `Proffer cannot write to ${state.folder}, so the level did not change. ${TELL}`,
    };
  }
}
