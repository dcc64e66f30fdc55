import type { Options } from "../options/inputs.ts";
import type { Adapter } from "./adapter.ts";
import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import { command } from "./command.ts";
import { cursor } from "./cursor.ts";
import { gemini } from "./gemini.ts";
import { simulator } from "./simulator.ts";

export const ADAPTERS: Record<Options["agent"], Adapter> = { cursor, claude, codex, gemini, command, simulator };
