type Project = [name: string, files: Record<string, string>, flags: string[], steps: RegExp];

export const TOOLCHAIN_PROJECTS: Project[] = [
  [
    "pnpm",
    { "package.json": '{"scripts":{"test":"x"}}', "pnpm-lock.yaml": "", ".nvmrc": "22" },
    [],
    /setup-node.*version-file: \.nvmrc.*install --global pnpm.*test: pnpm test/s,
  ],
  [
    "pip",
    {
      "pyproject.toml": "[project]\nname = 'x'\n[tool.pytest.ini_options]\n",
      "tests/test_x.py": "",
    },
    [],
    /setup-python.*test: .*pytest/s,
  ],
  [
    "uv-by-hand",
    { "README.md": "" },
    ["--setup", "uv sync", "--test", "uv run pytest"],
    /setup-python.*pipx install uv/s,
  ],
  ["go", { "go.mod": "module x\n" }, [], /setup-go.*go-version-file: go\.mod.*test: go test/s],
  [
    "rust",
    { "Cargo.toml": "[package]\n" },
    [],
    /rustup toolchain install stable.*test: cargo test/s,
  ],
];
