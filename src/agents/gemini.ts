import { countIn, objectIn, textIn, type JsonObject } from "../base/json.ts";
import { targetOf, type Conclusion, type Dialect, type EventReader } from "../collector/dialect.ts";
import type { Transcript } from "../collector/transcript.ts";
import { geminiApi } from "../sandbox/gate/gemini-api.ts";
import {
  headersIn,
  modelFlag,
  onlyCursorIsPartial,
  type Adapter,
  type InvokeContext,
  type ModelAccess,
} from "./adapter.ts";

const READ_TOOLS = ["read_file", "list_directory", "glob", "grep_search"];
const EDIT_TOOLS = [...READ_TOOLS, "write_file", "replace"];
const TOOLS = { read: READ_TOOLS, edit: EDIT_TOOLS, shell: [...EDIT_TOOLS, "run_shell_command"] };
const DENIED = /tool_not_registered|policy_violation|path_not_in_workspace/;
const OPENING_LENGTH = 20;

function documentReader(transcript: Transcript): EventReader {
  return {
    read(document) {
      const [model, stats] = Object.entries(objectIn(objectIn(document.stats).models))[0] ?? [];
      const tokens = objectIn(objectIn(stats).tokens);
      transcript.model = model ?? null;
      transcript.usage = {
        input_tokens: countIn(tokens.prompt),
        output_tokens: countIn(tokens.candidates),
        cached_tokens: countIn(tokens.cached),
        cost_usd: null,
      };
      const tools = objectIn(objectIn(document.stats).tools);
      Object.assign(transcript.toolCalls, {
        succeeded: countIn(tools.totalSuccess) ?? 0,
        failed: countIn(tools.totalFail) ?? 0,
      });
      transcript.error = textIn(objectIn(document.error).message);
      return true;
    },
    conclude: (document) =>
      document.error
        ? { reason: "error_result", problem: "The result is an error" }
        : { answer: textIn(document.response) },
  };
}

function isAssistantText(event: JsonObject): boolean {
  return event.type === "message" && event.role === "assistant";
}

function streamReader(transcript: Transcript, hasGate = false): EventReader {
  // The result event holds no text. The answer is what was streamed after the last tool call.
  let answer = "";
  let opening = "";
  let cutBy = "";
  return {
    deltas: {
      textOf: (event) => (isAssistantText(event) ? textIn(event.content) : undefined),
      withText: (event, content) => ({ ...event, content }),
    },
    read(event) {
      if (isAssistantText(event)) {
        const text = textIn(event.content);
        if (answer === "") {
          opening = text.slice(0, OPENING_LENGTH);
        } else if (!hasGate && opening.length === OPENING_LENGTH && text.startsWith(opening)) {
          transcript.warnings.add(
            "The answer seems to start twice. Gemini CLI keeps the text of a stream that it retried.",
          );
        }
        answer += text;
        transcript.said(text);
      } else if (event.type === "tool_use") {
        answer = "";
        transcript.toolStarted(
          textIn(event.tool_id),
          textIn(event.tool_name),
          targetOf(objectIn(event.parameters)),
        );
      } else if (event.type === "tool_result") {
        answer = "";
        const failure = DENIED.test(textIn(objectIn(event.error).type)) ? "denied" : "failed";
        transcript.toolEnded(
          textIn(event.tool_id),
          event.status === "success" ? "succeeded" : failure,
        );
      } else if (event.type === "init") {
        transcript.model = textIn(event.model) || null;
      } else if (event.type === "error") {
        transcript.error = textIn(event.message);
        if (/loop detected|maximum session turns|stopping execution/i.test(transcript.error)) {
          cutBy = transcript.error;
        }
      } else if (event.type === "result") {
        const stats = objectIn(event.stats);
        transcript.usage = {
          input_tokens: countIn(stats.input_tokens),
          output_tokens: countIn(stats.output_tokens),
          cached_tokens: countIn(stats.cached),
          cost_usd: null,
        };
        transcript.error = textIn(objectIn(event.error).message) || transcript.error;
      }
      return event.type === "result";
    },
    conclude(result): Conclusion {
      if (result.status !== "success") {
        return { reason: "error_result", problem: `The result's status is not "success"` };
      }
      return cutBy
        ? { reason: "empty_answer", problem: "Gemini CLI broke the answer off" }
        : { answer };
    },
  };
}

const dialect: Dialect = (transcript, { format, hasGate }) =>
  format === "json" ? documentReader(transcript) : streamReader(transcript, hasGate);

/**
 * An `@path` that exists makes the CLI paste that file in and respace every other `@`, which would
 * garble a diff.
 */
function withoutFileReferences(context: InvokeContext): string {
  const reference = /(?<!\\)@("[^"\n\r]*"|(?:\\.|[^ \t\n\r,;!?()[\]{}."'`]|\.(?!$|[ \t\n\r]))+)/g;
  return context.brief.replace(reference, (written, path: string) => {
    const names = [
      path.replace(/^"|"$/g, ""),
      path.replace(/\\(.)/g, "$1"),
      path.replace(/(?::\d+)+$/, ""),
    ];
    return names.some((name) => context.has(name)) ? `\\${written}` : written;
  });
}

const AUTH_TYPES: Partial<Record<ModelAccess, string>> = {
  login: "oauth-personal",
  cloud: "vertex-ai",
};

function settingsFor(tools: string[], modelAccess: ModelAccess): object {
  return {
    security: { auth: { selectedType: AUTH_TYPES[modelAccess] ?? "gemini-api-key" } },
    privacy: { usageStatisticsEnabled: false },
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false, maxAttempts: 2 },
    advanced: { ignoreLocalEnv: true },
    context: {
      fileName: ["GEMINI.md", "AGENTS.md"],
      fileFiltering: { enableRecursiveFileSearch: false },
    },
    experimental: { enableAgents: false },
    hooksConfig: { enabled: false },
    skills: { enabled: false },
    tools: { core: tools },
  };
}

export const gemini: Adapter = {
  title: "Gemini CLI",
  dialect,
  mayLinger: true,
  // The CLI adds advice about quotas to every 429. Only a limit that lasts for the day is a spent
  // quota.
  failureRules: [
    ["login_not_offered", /IneligibleTierError/],
    ["quota", /daily quota|per.?day|TerminalQuotaError/i],
    ["rate_limit", /Please retry in \d|Please wait and try again later/],
    ["network", /API Error: terminated/],
  ],
  // Its exit code is the HTTP status modulo 256, or a code of its own.
  exitClasses: {
    41: "auth",
    145: "auth",
    147: "auth",
    173: "rate_limit",
    17: "server_error",
    244: "server_error",
    246: "server_error",
    247: "server_error",
    248: "server_error",
    53: "token_limit",
    55: "workspace_trust",
  },
  files: {
    instructions: ["GEMINI.md"],
    configuration: [".gemini", ".geminiignore"],
  },
  vendor: {
    program: "gemini",
    keyVariables: ["GEMINI_API_KEY"],
    gate: {
      api: geminiApi,
      serviceAt: (baseUrl = "https://generativelanguage.googleapis.com") => baseUrl,
      urlVariable: "GOOGLE_GEMINI_BASE_URL",
      headerVariables: {
        GEMINI_CLI_CUSTOM_HEADERS: (list) => headersIn(list.split(/,(?=\s*[\w-]+\s*:)/)),
      },
    },
    cloudVariables: /^GOOGLE_GENAI_USE_VERTEXAI$/,
    loginFiles: [".gemini/oauth_creds.json", ".gemini/google_accounts.json"],
    distribution: { kind: "npm", name: "@google/gemini-cli", version: "0.72.0" },
  },

  problems: onlyCursorIsPartial,

  invoke(context) {
    const { agent, permissions, program, home } = context;
    const tools = TOOLS[permissions.access];
    const rule = (names: unknown, decision: string, priority: number): string =>
      `[[rule]]\ntoolName = ${JSON.stringify(names)}\ndecision = "${decision}"\npriority = ${priority}\n`;
    return {
      argv: [
        [
          program,
          "--output-format",
          agent.format,
          ...modelFlag(agent),
          "--skip-trust",
          "--approval-mode",
          // The default mode denies any command that holds `$(…)`.
          permissions.access === "shell" ? "yolo" : "default",
        ],
        [
          "--policy",
          `${home}/policy.toml`,
          "--allowed-mcp-server-names",
          "none",
          "--extensions",
          "none",
        ],
      ].flat(),
      env: { GOOGLE_GEMINI_BASE_URL: agent.baseUrl, GEMINI_CLI_NO_RELAUNCH: "true" },
      // Either file alone restricts the tools, but the CLI goes on in silence when it cannot use
      // one of them.
      files: {
        ".gemini/settings.json": JSON.stringify(settingsFor(tools, context.modelAccess)),
        "policy.toml": `${rule("*", "deny", 900)}\n${rule(tools, "allow", 950)}`,
      },
      stdin: withoutFileReferences(context),
    };
  },
};
