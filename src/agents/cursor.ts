import { isInside } from "../base/files.ts";
import { objectIn } from "../base/json.ts";
import type { Dialect } from "../collector/dialect.ts";
import { START_UP_REFUSALS } from "../collector/failures.ts";
import { isDelta, messageText, resultDialect } from "../collector/result-dialect.ts";
import { modelFlag, type Adapter, type InvokeContext } from "./adapter.ts";

const CONFIG = ".cursor/cli-config.json";
const VERSION = "2026.11.22-e9042b2";
const CHECKSUMS = {
  "linux/x64": "7663b1c5d1b56e095ef8e23bef38d66df6cfd665c4873470214e0e411f0f97b3",
  "linux/arm64": "7b7dd0020fb9a2a9e1e7e3f39e2f9f512d1dd9577174ecda8aa82ac31dbc9565",
  "darwin/x64": "16cc7314128243b24d74575cae5f7e1a215656d48115d55084e2d6725ef7c542",
  "darwin/arm64": "92f39e448218897538bd801cdb01d69106ab37a86aaf3dc0e6b55159c79b75e2",
};
/** A model often ticks its list off after it has given its answer. */
const BOOKKEEPING_TOOL = /todo|memory|reflect/i;
const MAX_NARRATION = 256 * 1024;

function denyList({ permissions, root, home, offLimits }: InvokeContext): string[] {
  // Cursor reloads hooks when their file is saved, so an editing agent must not be able to write
  // one.
  const guarded = [".git", ".cursor", ".claude", ".agents", ".codex"].map(
    (folder) => `Write(**/${folder}/**)`,
  );
  const writes =
    permissions.access === "edit"
      ? [...guarded, "Write(**/.envrc)", `Write(${home}/**)`]
      : ["Write(**)", "Write(/**)"];
  // A deny rule beats everything, so one on a parent of the checkout would blind the agent.
  const reads = ["/proc", "/sys", ...offLimits].filter((folder) => !isInside(root, folder));
  return [
    "Shell(*)",
    ...writes,
    "WebFetch(*)",
    "Mcp(*:*)",
    ...reads.map((folder) => `Read(${folder}/**)`),
  ];
}

function credentialStore({ permissions, hasLoginFile }: InvokeContext): string | undefined {
  if (!permissions.login) {
    return "memory";
  }
  return hasLoginFile ? "file" : undefined;
}

/**
 * Cursor's result joins every message, so it is not blank even when the model only announced its
 * tool calls.
 */
const dialect: Dialect = (transcript, mode) => {
  const reader = resultDialect(transcript, mode);
  let said = "";
  let narration: string | undefined;
  return {
    ...reader,
    read(event) {
      const whole = !mode.partial || !isDelta(event);
      if (event.type === "assistant" && whole && said.length < MAX_NARRATION) {
        said += messageText(event);
      }
      const kinds = Object.keys(objectIn(event.tool_call)).filter((key) =>
        key.endsWith("ToolCall"),
      );
      if (event.type === "tool_call" && !kinds.some((kind) => BOOKKEEPING_TOOL.test(kind))) {
        narration = said;
      }
      return reader.read(event);
    },
    conclude(result) {
      const conclusion = reader.conclude(result);
      if (
        !("answer" in conclusion) ||
        !narration ||
        conclusion.answer.trim() !== narration.trim()
      ) {
        return conclusion;
      }
      return {
        reason: "empty_answer",
        problem: "The agent only narrated its tool calls and gave no answer after them",
      };
    },
  };
};

export const cursor: Adapter = {
  title: "Cursor",
  dialect,
  mayLinger: true,
  fatalRules: START_UP_REFUSALS,
  files: {
    instructions: ["AGENTS.md", ".cursorrules"],
    ruleFolders: [".cursor/rules"],
    // Cursor starts a language server through npx, which the last two can redirect.
    configuration: [
      ".cursor",
      ".cursorignore",
      ".cursorindexingignore",
      ".npmrc",
      "node_modules/.bin",
    ],
  },
  vendor: {
    // Not `agent`, which another vendor's program is also called.
    program: "cursor-agent",
    keyVariables: ["CURSOR_API_KEY"],
    loginFiles: [".config/cursor/auth.json", ".cursor/auth.json", "Library/Keychains"],
    // On Linux the usual place is the system's keyring, which also holds every other password.
    howToLogIn: "Run `AGENT_CLI_CREDENTIAL_STORE=file cursor-agent login`",
    sandboxProbe: ["sandbox", "run", "--", "true"],
    distribution: {
      kind: "archive",
      url: (version, platform) =>
        `https://downloads.cursor.com/lab/${version}/${platform}/agent-cli-package.tar.gz`,
      installPage: "https://cursor.com/install",
      versionInPath: /\/(\d{4}\.\d\d\.\d\d-[\w-]+)\//,
      pins: Object.entries(CHECKSUMS).map(([platform, sha256]) => ({
        version: VERSION,
        platform,
        sha256,
      })),
    },
  },

  problems: (agent) => (agent.model ? [] : ["Cursor needs `model`; `auto` works on every plan."]),

  invoke(context) {
    const { agent, permissions, program, cwd, home, proxied } = context;
    const config = {
      version: 1,
      editor: { vimMode: false },
      approvalMode: "allowlist",
      autoAcceptWebSearch: false,
      // Its stream needs HTTP/2 otherwise, which many proxies cannot carry.
      ...(proxied && { network: { useHttp1ForAgent: true } }),
      permissions: { allow: [], deny: denyList(context) },
    };
    return {
      argv: [
        [program, "-p"],
        permissions.access === "read" ? ["--mode=ask"] : [],
        permissions.trust ? ["--trust"] : [],
        [
          "--sandbox",
          context.ownSandbox ? "enabled" : "disabled",
          "--disable-auto-update",
          "--disable-project-configs",
          "--workspace",
          cwd,
        ],
        modelFlag(agent),
        ["--output-format", agent.format],
        agent.partial ? ["--stream-partial-output"] : [],
      ].flat(),
      env: {
        CURSOR_CONFIG_DIR: `${home}/.cursor`,
        CURSOR_API_ENDPOINT: agent.baseUrl,
        AGENT_CLI_CREDENTIAL_STORE: credentialStore(context),
        NODE_USE_ENV_PROXY: proxied ? "1" : undefined,
      },
      files: { [CONFIG]: JSON.stringify(config, null, 2) },
      stdin: context.brief,
    };
  },

  audit(files, now) {
    const { permissions } = JSON.parse(files[CONFIG]!) as { permissions: { deny: string[] } };
    const config = now(CONFIG);
    const lost = permissions.deny.filter((rule) => !config.includes(JSON.stringify(rule)));
    return lost.length === 0
      ? []
      : [
          `Cursor rewrote its configuration without these deny rules, so they may not have held: ${lost.join(", ")}.`,
        ];
  },
};
