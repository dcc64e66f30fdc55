import { isInside } from "../base/files.ts";
import type { Dialect } from "../collector/dialect.ts";
import { START_UP_REFUSALS } from "../collector/failures.ts";
import { isDelta, messageText, resultDialect } from "../collector/result-dialect.ts";
import { modelFlag, type Adapter, type InvokeContext } from "./adapter.ts";

const CONFIG = ".cursor/cli-config.json";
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
      if (event.type === "tool_call") {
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
      pins: [
        {
          version: "2026.10.14-941492e",
          platform: "linux/x64",
          sha256: "6f6bf39dd2df29dcd38643cdfab0155ce71699953889f732deec123f6562bb2d",
        },
        {
          version: "2026.10.14-941492e",
          platform: "linux/arm64",
          sha256: "cbba40d90d7f699874e133a5c15bf3854cee006565bd3bb00a6c79b49d62b0d0",
        },
        {
          version: "2026.09.26-dd393fe",
          platform: "darwin/arm64",
          sha256: "538827d96a779bab854a865c8e42859e8e87db34b5f69770261b90fc8cfff191",
        },
      ],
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
