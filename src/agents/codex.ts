import { countIn, objectIn, objectsIn, textIn, type JsonObject } from "../base/json.ts";
import type { Dialect } from "../collector/dialect.ts";
import { openaiApi } from "../sandbox/gate/openai-api.ts";
import { modelFlag, onlyCursorIsPartial, type Adapter, type InvokeContext } from "./adapter.ts";

const AZURE_KEY = "AZURE_OPENAI_API_KEY";
const TOOL_ITEMS = new Set(["command_execution", "file_change", "mcp_tool_call", "web_search"]);

function targetOfItem(item: JsonObject): string {
  const command = textIn(item.command).replace(/^\S*\/(?:ba|z)?sh -l?c (["']?)(.*)\1$/s, "$2");
  return (
    command ||
    objectsIn(item.changes)
      .map((change) => textIn(change.path))
      .join(" ")
  );
}

function outcomeOfItem({ status }: JsonObject): "denied" | "failed" | "succeeded" {
  if (status === "declined") {
    return "denied";
  }
  return status === "failed" ? "failed" : "succeeded";
}

const dialect: Dialect = (transcript) => {
  // Narration is an `agent_message` too. Only one that follows the last tool call is an answer.
  let message: string | undefined;
  let sandboxError = "";
  return {
    read(event) {
      const item = objectIn(event.item);
      const ended = event.type === "item.completed";
      if (ended && item.type === "agent_message") {
        message = textIn(item.text);
        transcript.said(message);
      } else if (TOOL_ITEMS.has(textIn(item.type))) {
        message = undefined;
        const name = item.type === "command_execution" ? "shell" : textIn(item.type);
        if (event.type === "item.started") {
          transcript.toolStarted(textIn(item.id), name, targetOfItem(item));
        }
        if (ended) {
          transcript.toolEnded(textIn(item.id), outcomeOfItem(item));
        }
        if (item.status === "failed") {
          sandboxError ||=
            /^(?:bwrap|sandbox-exec): .*/m.exec(textIn(item.aggregated_output))?.[0] ?? "";
        }
      } else if (event.type === "error") {
        transcript.retried(textIn(event.message));
      } else if (event.type === "turn.failed") {
        transcript.error = textIn(objectIn(event.error).message);
      } else if (event.type === "turn.completed") {
        const usage = objectIn(event.usage);
        const [input_tokens, output_tokens] = [
          countIn(usage.input_tokens),
          countIn(usage.output_tokens),
        ];
        transcript.usage = {
          input_tokens,
          output_tokens,
          cached_tokens: countIn(usage.cached_input_tokens),
          cost_usd: null,
        };
      }
      return event.type === "turn.completed" || event.type === "turn.failed";
    },
    conclude(terminal) {
      if (terminal.type === "turn.failed") {
        return { reason: "error_result", problem: "The turn failed" };
      }
      if (sandboxError && transcript.toolCalls.succeeded === 0) {
        transcript.error = sandboxError;
        return {
          reason: "sandbox_unavailable",
          problem: "Codex could not read anything, because its sandbox cannot start",
        };
      }
      return message === undefined
        ? { reason: "empty_answer", problem: "The turn ended without an answer" }
        : { answer: message };
    },
  };
};

function withVersion(baseUrl: string): string {
  return /^https?:\/\/[^/]+\/?$/.test(baseUrl) ? baseUrl.replace(/\/?$/, "/v1") : baseUrl;
}

/**
 * A provider of our own skips the WebSocket attempt that a gateway may not offer, and takes limits
 * on retries.
 */
function providerSettings({ agent, permissions, modelAccess }: InvokeContext): string[] {
  const isCloud = modelAccess === "cloud";
  if (isCloud && !permissions.env[AZURE_KEY]) {
    return ['model_provider="amazon-bedrock"'];
  }
  if (!agent.baseUrl) {
    return [];
  }
  const url = JSON.stringify(withVersion(agent.baseUrl));
  const provider = `name="gateway",base_url=${url},env_key="${isCloud ? AZURE_KEY : "CODEX_API_KEY"}",wire_api="responses",request_max_retries=1,stream_max_retries=2`;
  return ['model_provider="gateway"', `model_providers.gateway={${provider}}`];
}

function sandboxMode({ ownSandbox, permissions }: InvokeContext): string {
  if (!ownSandbox) {
    return "danger-full-access";
  }
  return permissions.access === "read" ? "read-only" : "workspace-write";
}

/**
 * Codex refuses `rm -rf` unless a rule allows it, and judges a script that it cannot split as one
 * call of the shell. What a rule allows runs outside Codex's own sandbox.
 */
function shellRules({ ownSandbox }: InvokeContext): Record<string, string> {
  const programs = ownSandbox ? ["rm"] : ["rm", "bash", "zsh", "sh"];
  const paths = programs.flatMap((name) => [name, `/bin/${name}`, `/usr/bin/${name}`]);
  const rule = `prefix_rule(pattern=[${JSON.stringify(paths)}], decision="allow")\n`;
  return { ".codex/rules/proffer.rules": rule };
}

function commandSettings({ permissions, home }: InvokeContext): string[] {
  if (permissions.access !== "shell") {
    // Without this, the commands that the model runs would see the key.
    return ['shell_environment_policy.inherit="core"'];
  }
  // Behind the gate there is no key, and the tests need their variables, their ports and HOME.
  return [
    'shell_environment_policy.inherit="all"',
    "shell_environment_policy.ignore_default_excludes=true",
    "sandbox_workspace_write.network_access=true",
    `sandbox_workspace_write.writable_roots=${JSON.stringify([home])}`,
  ];
}

export const codex: Adapter = {
  title: "Codex",
  dialect,
  mayLinger: true,
  failureRules: [
    ["sandbox_unavailable", /^sandbox-exec: /m],
    ["unsupported_version", /unknown configuration (?:field|key)/i],
    ["refused", /content_filter/],
  ],
  files: {
    instructions: ["AGENTS.md"],
    configuration: [".codex", ".agents"],
  },
  vendor: {
    program: "codex",
    keyVariables: ["CODEX_API_KEY", "OPENAI_API_KEY"],
    gate: {
      api: openaiApi,
      serviceAt: (baseUrl = "https://api.openai.com") => withVersion(baseUrl),
      urlVariable: "OPENAI_BASE_URL",
      headerVariables: {
        OPENAI_ORGANIZATION: (id) => [["openai-organization", id]],
        OPENAI_PROJECT: (id) => [["openai-project", id]],
      },
    },
    cloudVariables: /^(?:AZURE_OPENAI_API_KEY|AWS_BEARER_TOKEN_BEDROCK)$/,
    loginFiles: [".codex/auth.json"],
    hasShell: true,
    sandboxProbe: ["sandbox", "--", "true"],
    distribution: { kind: "npm", name: "@openai/codex", version: "0.177.4" },
  },

  problems: (agent, { env }) => [
    ...onlyCursorIsPartial(agent),
    ...(env[AZURE_KEY] && !agent.baseUrl
      ? ["Codex on Azure needs `base-url`, such as https://NAME.openai.azure.com/openai/v1."]
      : []),
    ...(agent.format === "json" ? ["Codex has only `format: stream-json`."] : []),
  ],

  invoke(context) {
    const { agent, program, brief } = context;
    const hasShell = context.permissions.access === "shell";
    const settings = [
      ['approval_policy="never"', "analytics.enabled=false", 'web_search="disabled"'],
      commandSettings(context),
      // A login shell sets PATH anew, and the project's toolchain would be gone.
      ["allow_login_shell=false"],
      providerSettings(context),
    ].flat();
    return {
      argv: [
        [program, "exec", "--json", ...modelFlag(agent), "--sandbox", sandboxMode(context)],
        ["--ephemeral", "--ignore-user-config"],
        hasShell ? [] : ["--ignore-rules"],
        ["--color", "never"],
        settings.flatMap((setting) => ["-c", setting]),
        ["plugins", "hooks", "unbounded_connection_retries"].flatMap((feature) => [
          "--disable",
          feature,
        ]),
      ].flat(),
      files: hasShell ? shellRules(context) : undefined,
      stdin: brief,
    };
  },
};
