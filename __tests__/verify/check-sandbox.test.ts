import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { has, newFolder, read, readJson, writeFiles, type Files } from "../support/files.ts";
import { CAN_CONFINE, cli, CONFINE_MODES, SYSTEM_PATH, type Launch } from "../support/programs.ts";
import { CONFINE, proposal } from "../support/proposals.ts";

const CHECK = "grep -q right value";
const whenConfined = CAN_CONFINE ? test.concurrent : test.skip;

type Proposal = { repo: string; out: string };

async function verify({ repo, out }: Proposal, flags: string[], env: Launch["env"] = {}) {
  await cli(["verify", out, "--repo", repo, ...flags], { env });
  const { result, cause } = readJson(out, "verification.json");
  const log = has(out, "verification/after.log") ? read(out, "verification/after.log") : "";
  return { result, cause, log };
}

function writeLinks(folder: string, links: Record<string, string>) {
  for (const [name, target] of Object.entries(links)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    symlinkSync(join(folder, target), join(folder, name));
  }
}

interface Layout {
  layout: string;
  onPath: string;
  files: Files;
  links?: Record<string, string>;
}

/** A program that needs another file of its installation. */
const loading = (path: string) => `#!/bin/sh\n. "$(dirname "$(readlink -f "$0")")/${path}"\n`;

const LAYOUTS: Layout[] = [
  {
    layout: "nvm",
    onPath: ".nvm/versions/node/v22/bin",
    files: {
      ".nvm/versions/node/v22/lib/node_modules/tool/cli": loading("../dependency/main"),
      ".nvm/versions/node/v22/lib/node_modules/dependency/main": CHECK,
    },
    links: {
      ".nvm/versions/node/v22/bin/tool": ".nvm/versions/node/v22/lib/node_modules/tool/cli",
    },
  },
  {
    layout: "pnpm/action-setup",
    onPath: "setup-pnpm/node_modules/.bin",
    files: {
      "setup-pnpm/node_modules/tool/bin/cli": loading("../dist/main"),
      "setup-pnpm/node_modules/tool/dist/main": CHECK,
    },
    links: { "setup-pnpm/node_modules/.bin/tool": "setup-pnpm/node_modules/tool/bin/cli" },
  },
  {
    layout: "pipx",
    onPath: ".local/bin",
    files: {
      ".local/share/pipx/venvs/tool/bin/tool": loading("../lib/main"),
      ".local/share/pipx/venvs/tool/lib/main": CHECK,
    },
    links: { ".local/bin/tool": ".local/share/pipx/venvs/tool/bin/tool" },
  },
  {
    layout: "rustup",
    onPath: ".cargo/bin",
    files: {
      ".cargo/bin/rustup": '#!/bin/sh\n. "${RUSTUP_HOME:-$HOME/.rustup}/toolchains/stable/main"\n',
      ".rustup/toolchains/stable/main": CHECK,
    },
    links: { ".cargo/bin/tool": ".cargo/bin/rustup" },
  },
  {
    layout: "conda",
    onPath: "conda/envs/dev/bin",
    files: {
      "conda/envs/dev/conda-meta/history": "",
      "conda/envs/dev/bin/tool": loading("../share/main"),
      "conda/envs/dev/share/main": CHECK,
    },
  },
  {
    layout: "a folder that PATH reaches through a link",
    onPath: "current/bin",
    files: { "versions/1/bin/tool": loading("../lib/main"), "versions/1/lib/main": CHECK },
    links: { current: "versions/1" },
  },
  {
    layout: "a link to a link, as with `update-alternatives`",
    onPath: "bin",
    files: { "versions/1/bin/tool": loading("../lib/main"), "versions/1/lib/main": CHECK },
    links: { current: "versions/1", "bin/tool": "current/bin/tool" },
  },
];

describe("a tool in the home folder", () => {
  whenConfined.each(LAYOUTS)("runs from $layout", async ({ onPath, files, links = {} }) => {
    const secrets = [".cargo/credentials.toml", ".local/share/keyring", "notes"];
    const home = writeFiles(newFolder(), {
      ...files,
      ...Object.fromEntries(secrets.map((name) => [name, "private"])),
    });
    writeLinks(home, links);
    const command = `cat "${home}"{/${secrets.join(",/")}} 2>/dev/null || true; tool`;
    const env = { HOME: home, PATH: `${join(home, onPath)}:${SYSTEM_PATH}` };
    expect(await verify(await proposal(), ["--test", command], env)).toMatchObject({
      result: "fixed",
      log: "",
    });
  });
});

describe("variables", () => {
  test.concurrent("pass if they only configure a toolchain", async () => {
    const passed = {
      NODE_OPTIONS: "--max-old-space-size=512",
      PYTHONWARNINGS: "error",
      GOFLAGS: "-tags=integration",
      RUSTFLAGS: "-Dwarnings",
      npm_config_registry: "https://mirror.example.invalid/",
    };
    const withheld = {
      DATABASE_URL: "postgres://localhost/app",
      NODE_AUTH_TOKEN: "first-secret",
      npm_config__auth: "second-secret",
      npm_config_otp: "123456",
      CARGO_REGISTRY_TOKEN: "third-secret",
      UV_INDEX_PRIVATE_PASSWORD: "fourth-secret",
      PIP_INDEX_URL: "https://me:pw@example.invalid/simple",
      GOPROXY: "https://proxy.example.invalid,https://a-bare-key@example.invalid",
      // These would have a tool write into the user's own folders.
      npm_config_cache: "/cache",
      CARGO_TARGET_DIR: "/target",
      CARGO_INSTALL_ROOT: "/tools",
      GOMODCACHE: "/modules",
      YARN_GLOBAL_FOLDER: "/yarn",
      POETRY_VIRTUALENVS_PATH: "/environments",
      // `npx --package` sets this for Proffer itself.
      npm_config_package: "proffer",
    };
    const env = { ...passed, ...withheld };
    const { log } = await verify(await proposal(), ["--test", "env", ...CONFINE], env);
    const seen = Object.keys(env).filter((name) => new RegExp(`^${name}=`, "m").test(log));
    expect(seen).toEqual(Object.keys(passed));
    expect(log).toContain("GOFLAGS=-tags=integration\n");
  });

  test.concurrent("that the tests lack are named, and `test-env` passes them", async () => {
    const run = await proposal();
    const flags = ["--test", `: "\${APP_SETTINGS:?}"; ${CHECK}`, ...CONFINE];
    const env = { APP_SETTINGS: "testing" };
    expect(await verify(run, flags, env)).toMatchObject({
      result: "inconclusive",
      cause: expect.stringMatching(/APP_SETTINGS.*`test-env`/),
    });
    expect(await verify(run, [...flags, "--test-env", "APP_SETTINGS"], env)).toMatchObject({
      result: "fixed",
    });
  });

  test.concurrent("in a tool's configuration file pass, less its credentials", async () => {
    const home = writeFiles(newFolder(), {
      ".npmrc": "fund=false\n//example.invalid/:_authToken=abc\ncache=/cache\n",
    });
    const flags = ["--test", "cat ~/.npmrc", ...CONFINE];
    expect(await verify(await proposal(), flags, { HOME: home })).toMatchObject({
      log: "fund=false\n",
    });
  });
});

describe.each(CONFINE_MODES)("with `confine: %s`", (confine) => {
  test.concurrent("PATH and variables lead to the clone, not the working tree", async () => {
    const run = await proposal(undefined, { "bin/show": '#!/bin/sh\ncat "${0%/*}/../value"\n' });
    const alias = join(newFolder(), "alias");
    symlinkSync(run.repo, alias);
    const env = { PATH: `${alias}/bin:${SYSTEM_PATH}`, NODE_PATH: run.repo };
    const command = 'show; cat "$NODE_PATH/value" "$DATA"';
    const flags = ["--test", command, "--test-env", `DATA=${alias}/value`, "--confine", confine];
    expect(await verify(run, flags, env)).toMatchObject({ log: "right\nright\nright\n" });
  });

  test.concurrent("npm's global folder is in the private HOME", async () => {
    const setup = "npm prefix --global > prefix";
    const command = '[ "$(cat prefix)" = ~/.local ]';
    const flags = ["--setup", setup, "--test", command, "--confine", confine];
    expect(await verify(await proposal(), flags)).toMatchObject({ result: "still_passing" });
  });
});

describe("confined", () => {
  whenConfined("a script that names the working tree finds the clone there", async () => {
    const run = await proposal();
    const tools = writeFiles(newFolder(), { show: `#!/bin/sh\ncat ${run.repo}/value\n` });
    const env = { PATH: `${tools}:${SYSTEM_PATH}` };
    expect(await verify(run, ["--test", "show"], env)).toMatchObject({ log: "right\n" });
  });

  whenConfined("a hidden file is named, and `mount` shows it", async () => {
    const data = join(writeFiles(newFolder(), { expected: "right\n" }), "expected");
    const run = await proposal(undefined, { where: data });
    const flags = ["--test", 'grep -q -f "$(cat where)" value'];
    expect(await verify(run, flags)).toMatchObject({
      result: "inconclusive",
      cause: expect.stringMatching(`${data}.*\`mount\``),
    });
    expect(await verify(run, [...flags, "--mount", data])).toMatchObject({ result: "fixed" });
  });
});
