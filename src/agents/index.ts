import { combineAgentFiles } from "../policy/agent-files.ts";
import type { Adapter } from "./adapter.ts";
import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import { command } from "./command.ts";
import { cursor } from "./cursor.ts";
import { gemini } from "./gemini.ts";
import { simulator } from "./simulator.ts";

/**
 * Every agent, by the name that the input `agent` takes. To add one, write its file and list it
 * here.
 */
export const ADAPTERS: Readonly<Record<string, Adapter>> = {
  cursor,
  claude,
  codex,
  gemini,
  command,
  simulator,
};

export const AGENT_NAMES = Object.keys(ADAPTERS);

/** Agents read each other's files, so every run goes by the lists of all. */
export const AGENT_FILES = combineAgentFiles(
  Object.values(ADAPTERS).flatMap((adapter) => adapter.files ?? []),
);

/** Evidence can name an agent that this version lacks. Its output is then read as a command's. */
export function adapterFor(name: string): Adapter {
  return Object.hasOwn(ADAPTERS, name) ? ADAPTERS[name]! : command;
}
