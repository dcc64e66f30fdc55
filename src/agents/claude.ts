import { relative, sep } from "node:path";
import { countIn, objectIn, objectsIn, textIn, type JsonObject } from "../base/json.ts";
import { JOINED_PIECES, targetOf, type Dialect } from "../collector/dialect.ts";
import { concludeResult, messageText, readError, readUsage } from "../collector/result-dialect.ts";
import type { Transcript } from "../collector/transcript.ts";
import { anthropicApi } from "../sandbox/gate/anthropic-api.ts";
import {
  headersIn,
  modelFlag,
  onlyCursorIsPartial,
  type Adapter,
  type InvokeContext,
} from "./adapter.ts";

const SUBSCRIPTION_VARIABLE = "CLAUDE_CODE_OAUTH_TOKEN";
const TOOLS = {
  read: "Read,Grep,Glob",
  edit: "Read,Grep,Glob,Edit,Write",
  shell: "Read,Grep,Glob,Edit,Write,Bash",
};
/** A command would otherwise be stopped after two minutes, which many test suites need. */
const COMMAND_MILLISECONDS = "900000";
const DENIED = /No such tool available|requested permissions|permission.{0,60}denied|is outside/i;

function blocksOf(event: JsonObject, type: string): JsonObject[] {
  return objectsIn(objectIn(event.message).content).filter((block) => block.type === type);
}

function readSystem(event: JsonObject, transcript: Transcript): void {
  if (event.subtype === "init") {
    transcript.model = textIn(event.model) || null;
    transcript.version = textIn(event.claude_code_version) || null;
    if (objectsIn(event.mcp_servers).length > 0) {
      transcript.warnings.add("Claude Code loaded MCP servers although it was told not to.");
    }
  } else if (event.subtype === "api_retry") {
    const status = countIn(event.error_status);
    transcript.retried(
      `${status ? `HTTP ${status}` : "connection failed"} (${textIn(event.error)}), attempt ${countIn(event.attempt)}`,
    );
  }
}

function readToolResults(event: JsonObject, transcript: Transcript): void {
  const rejected = objectsIn(event.tool_result_meta).filter(
    (meta) => objectIn(meta.permission_decision).decision === "reject",
  );
  for (const block of blocksOf(event, "tool_result")) {
    const denied =
      rejected.some((meta) => meta.id === block.tool_use_id) ||
      DENIED.test(textIn(block.content).slice(0, 500));
    const failure = denied ? "denied" : "failed";
    transcript.toolEnded(
      textIn(block.tool_use_id),
      block.is_error === true ? failure : "succeeded",
    );
  }
}

const dialect: Dialect = (transcript, { format, hasGate }) => {
  // After a token limit the CLI asks the model to go on, and its result then holds only the last
  // piece.
  let earlierPieces = "";
  let piece = "";
  return {
    read(event) {
      if (event.type === "system") {
        readSystem(event, transcript);
      } else if (event.type === "assistant" && event.is_api_error_message !== true) {
        const text = messageText(event);
        piece += text;
        transcript.said(text);
        for (const call of blocksOf(event, "tool_use")) {
          transcript.toolStarted(
            textIn(call.id),
            textIn(call.name),
            targetOf(objectIn(call.input)),
          );
        }
      } else if (event.type === "user") {
        const resumed = event.isSynthetic === true && /token limit/i.test(messageText(event));
        earlierPieces = resumed ? earlierPieces + piece : "";
        piece = "";
        readToolResults(event, transcript);
      } else if (event.type === "result") {
        readUsage(event, transcript);
        transcript.model ??= Object.keys(objectIn(event.modelUsage))[0] ?? null;
        readError(event, transcript);
      }
      return event.type === "result";
    },
    conclude(result) {
      const conclusion = concludeResult(result);
      if (!("answer" in conclusion)) {
        return conclusion;
      }
      if (result.num_turns === 0) {
        return { reason: "empty_answer", problem: "The prompt never reached the model" };
      }
      const cut =
        result.stop_reason === "max_tokens" || (earlierPieces !== "" && piece.trim() === "");
      if (cut) {
        return { reason: "token_limit", problem: "The answer was cut off" };
      }
      if (format === "json" && !hasGate) {
        transcript.warnings.add(
          "In `format: json` an answer that a token limit split shows only its last piece.",
        );
      }
      if (earlierPieces === "") {
        return conclusion;
      }
      transcript.warnings.add(JOINED_PIECES);
      return { answer: earlierPieces + piece };
    },
  };
};

/**
 * `--restricted` also stops the CLI from loading the project's instructions, so the nearest file is
 * named.
 */
function instructionFlag(context: InvokeContext): string[] {
  const depth = relative(context.root, context.cwd).split(sep).filter(Boolean).length;
  const folders = Array.from({ length: depth + 1 }, (_, up) => "../".repeat(up));
  const file = folders
    .flatMap((folder) => [`${folder}CLAUDE.md`, `${folder}AGENTS.md`])
    .find((path) => context.has(path) && !context.isLink(path));
  return file ? ["--append-system-prompt-file", file] : [];
}

/** The CLI adds `/v1` itself. */
function withoutVersion(baseUrl: string): string {
  return baseUrl.replace(/(?:\/v1)?\/?$/, "");
}

export const claude: Adapter = {
  title: "Claude Code",
  dialect,
  mayLinger: true,
  failureRules: [
    ["refused", /can't help with this|violate our Usage Policy/],
    ["unsupported_version", /native binary not installed/],
  ],
  files: {
    instructions: ["CLAUDE.md"],
    ruleFolders: [".claude/rules"],
    configuration: [".claude", ".claude.json", ".mcp.json"],
  },
  vendor: {
    program: "claude",
    keyVariables: ["ANTHROPIC_API_KEY", SUBSCRIPTION_VARIABLE],
    variableFor: ({ key, keyVariable }) =>
      key?.startsWith("sk-ant-oat") ? SUBSCRIPTION_VARIABLE : keyVariable,
    gate: {
      api: anthropicApi,
      serviceAt: (baseUrl = "https://api.anthropic.com") => withoutVersion(baseUrl),
      urlVariable: "ANTHROPIC_BASE_URL",
      headerVariables: {
        ANTHROPIC_AUTH_TOKEN: (token) => [["authorization", `Bearer ${token}`]],
        ANTHROPIC_CUSTOM_HEADERS: (lines) => headersIn(lines.split("\n")),
      },
    },
    cloudVariables: /^CLAUDE_CODE_USE_(?:BEDROCK|VERTEX|FOUNDRY|MANTLE|ANTHROPIC_\w+)$/,
    loginFiles: [".claude/.credentials.json", "Library/Keychains"],
    distribution: {
      kind: "npm",
      name: "@anthropic-ai/claude-code",
      version: "2.1.358",
      installScript: "install.cjs",
    },
  },

  problems: onlyCursorIsPartial,

  invoke(context) {
    const { agent, permissions } = context;
    const { access } = permissions;
    const editing = access !== "read";
    return {
      argv: [
        [context.program, "-p", "--output-format", agent.format],
        // With `json`, `--verbose` would print an array.
        agent.format === "stream-json" ? ["--verbose"] : [],
        modelFlag(agent),
        ["--restricted", "--strict-mcp-config", "--tools", TOOLS[access]],
        access === "shell" ? ["--allowedTools", "Bash", "--permission-prompts", "none"] : [],
        [
          "--permission-mode",
          editing ? "acceptEdits" : "dontAsk",
          "--disable-slash-commands",
          "--no-session-persistence",
        ],
        context.cwd === context.root ? [] : ["--add-dir", context.root],
        instructionFlag(context),
      ].flat(),
      env: {
        ANTHROPIC_BASE_URL: agent.baseUrl && withoutVersion(agent.baseUrl),
        CLAUDE_CODE_MAX_RETRIES: "2",
        CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
        DISABLE_AUTOUPDATER: "1",
        ...(access === "shell" && {
          BASH_DEFAULT_TIMEOUT_MS: COMMAND_MILLISECONDS,
          BASH_MAX_TIMEOUT_MS: COMMAND_MILLISECONDS,
        }),
      },
      stdin: context.brief,
    };
  },
};
