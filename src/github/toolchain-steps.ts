// The steps that give a GitHub-hosted runner the toolchain that a project's commands call for.
import { posix } from "node:path";

const SETUP_NODE = "actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0";
const SETUP_PYTHON = "actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0";
const SETUP_GO = "actions/setup-go@b7ad1dad31e06c5925ef5d2fc7ad053ef454303e # v7.0.0";
const PYTHON_TOOLS = ["uv", "poetry", "pdm", "hatch", "pipenv"];

export type ToolchainStep = { uses: string; with: string[] } | { run: string };

/**
 * `has` says whether the project has a file. `installTool` is the command that its manifest calls
 * for.
 */
export function toolchainFor(
  commands: string,
  has: (name: string) => boolean,
  installTool: string | undefined,
): ToolchainStep[] {
  const words = new Set(commands.split(/[\s;&|()]+/).map((word) => posix.basename(word)));
  const calls = (...programs: string[]): boolean => programs.some((program) => words.has(program));
  // A wrapper such as make says nothing about the language, so the project's files do.
  const needs = (manifest: string, ...programs: string[]): boolean =>
    calls(...programs) || (calls("make", "just", "sh", "bash") && has(manifest));
  const steps: ToolchainStep[] = [];

  if (needs("package.json", "node", "npm", "npx", "pnpm", "yarn")) {
    const file = [".nvmrc", ".node-version"].find(has);
    // The tests get a HOME of their own, so a cache of the runner's would never be filled.
    const settings = [
      file ? `node-version-file: ${file}` : "node-version: 24",
      "package-manager-cache: false",
    ];
    steps.push({ uses: SETUP_NODE, with: settings });
  }
  if (needs("pyproject.toml", "python", "python3", "pip", "pip3", "pytest", ...PYTHON_TOOLS)) {
    const version = has(".python-version")
      ? "python-version-file: .python-version"
      : 'python-version: "3.x"';
    steps.push({ uses: SETUP_PYTHON, with: [version] });
  }
  if (needs("go.mod", "go")) {
    steps.push({
      uses: SETUP_GO,
      with: [has("go.mod") ? "go-version-file: go.mod" : "go-version: stable", "cache: false"],
    });
  }
  if (needs("Cargo.toml", "cargo")) {
    // The runner has rustup. With no name, it installs the toolchain that the project pins.
    const isPinned = has("rust-toolchain.toml") || has("rust-toolchain");
    steps.push({ run: `rustup toolchain install ${isPinned ? "" : "stable "}--no-self-update` });
  }

  const tools = [
    installTool ?? (calls("pnpm") ? "npm install --global pnpm" : []),
    PYTHON_TOOLS.filter((tool) => calls(tool)).map((tool) => `pipx install ${tool}`),
  ].flat();
  return [...steps, ...[...new Set(tools)].map((run) => ({ run }))];
}
