// Letter case is ignored throughout, because the file systems of macOS and Windows ignore it.
const VENDOR_FOLDERS = "cursor|claude|agents|codex|gemini|windsurf|continue|roo|kiro|opencode|amazonq|qwen|factory";
const VENDOR_FILES = [
  String.raw`\.(?:envrc|mcp\.json|claude\.json|cursorignore|cursorindexingignore|geminiignore|aider\.conf\.yml)`,
  String.raw`opencode\.jsonc?|\.vscode/mcp\.json|\.github/hooks|\.clinerules/hooks`,
  // Cursor starts a language server through npx, which these two can redirect.
  String.raw`\.npmrc|node_modules/\.bin`,
].join("|");

const CONFIGURATION = new RegExp(String.raw`(?:^|/)(?:\.(?:${VENDOR_FOLDERS})|${VENDOR_FILES})(?:/|$)`, "i");
const INSTRUCTIONS =
  /(?:^|\/)(?:(?:AGENTS|CLAUDE|GEMINI)(?:\.local|\.override)?\.md|\.cursorrules|\.(?:cursor|claude)\/rules\/.+\.mdc?)$/is;

/** Text that an agent loads as instructions by itself. */
export function isInstructionFile(path: string): boolean {
  return INSTRUCTIONS.test(path);
}

function isAgentConfiguration(path: string): boolean {
  return CONFIGURATION.test(path);
}

/** Configuration that can make an agent run a program, or send its key elsewhere, before any permission check. */
export function isWithheld(path: string): boolean {
  return (
    isAgentConfiguration(path) &&
    !(isInstructionFile(path) && !isAgentConfiguration(path.replace(/\.(?:cursor|claude)\/rules\//i, "")))
  );
}

/** What a patch may touch only if `paths` names it outright. */
export function isProtected(path: string): boolean {
  return /^\.github\/workflows(?:\/|$)/i.test(path) || isAgentConfiguration(path);
}
