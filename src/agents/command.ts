import { UserError } from "../base/errors.ts";
import { resultDialect } from "../collector/result-dialect.ts";
import type { Adapter } from "./adapter.ts";

/** Linux allows one argument 128 KiB, its closing zero byte included. */
export const MAX_ARGUMENT_BYTES = 131_071;

/** The user's own program, speaking Cursor's protocol. */
export const command: Adapter = {
  title: "Command",
  dialect: resultDialect,

  // A command can start any tool, so these are the files of the tools that have no adapter.
  files: {
    instructions: [],
    // prettier-ignore
    configuration: [
      ".windsurf", ".continue", ".roo", ".kiro", ".opencode", ".amazonq", ".qwen", ".factory",
      ".envrc", ".aider.conf.yml", "opencode.json", "opencode.jsonc",
      ".vscode/mcp.json", ".github/hooks", ".clinerules/hooks",
    ],
  },

  problems: (agent) =>
    agent.key ? ["A command gets no `api-key`; pass its key under its own name with `env`."] : [],

  needsBrief: (agent) =>
    (agent.command ?? []).some((word) => word === "{prompt}" || word.includes("{prompt-file}")),

  invoke({ agent, brief, home }) {
    const shown = agent.command ?? [];
    const size = Buffer.byteLength(brief);
    if (shown.includes("{prompt}") && size > MAX_ARGUMENT_BYTES) {
      throw new UserError(
        `The brief has ${size} bytes, and one argument holds at most ${MAX_ARGUMENT_BYTES}.`,
        "Use `{prompt-file}` in place of `{prompt}`.",
      );
    }
    // `{prompt}` counts only as a whole argument. Inside `sh -c "…"` it would turn the text into
    // code.
    const argv = shown.map((word) =>
      word === "{prompt}" ? brief : word.replaceAll("{prompt-file}", () => `${home}/prompt.txt`),
    );
    return { argv, shown, files: brief ? { "prompt.txt": brief } : undefined };
  },
};
