// Real Python, pip and Rust, in the layouts that people install them in.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { strToU8, zipSync } from "fflate";
import {
  has,
  newFolder,
  newRepo,
  read,
  readJson,
  writeFiles,
  type Files,
} from "../support/files.ts";
import { answering, cli, CONFINE_MODES, run, SYSTEM_PATH } from "../support/programs.ts";
import { change } from "../support/proposals.ts";
import { toolPath } from "../support/tools.ts";

const LANGUAGES = toolPath("languages");
const PYTHON = join(LANGUAGES, "bin/python");
const VERSION = execFileSync(PYTHON, ["-c", "import sys; print('%d.%d' % sys.version_info[:2])"]);
const LIBRARY = `lib/python${VERSION.toString().trim()}`;
const SITE = `${LIBRARY}/site-packages`;
const OLD_CODE = "VALUE = 'wrong'\n";

const PYTHON_PROJECT = {
  "pyproject.toml": '[project]\nname = "shop"\nversion = "1"\n',
  "src/shop/__init__.py": OLD_CODE,
  "tests/test_shop.py": "import shop\n\ndef test_value():\n    assert shop.VALUE == 'right'\n",
};
const PYTHON_FIX = change("src/shop/__init__.py", OLD_CODE.trim(), "VALUE = 'right'");

/** Stands in for `pip install pytest pip`, which would need a network. */
function addPytest(prefix: string) {
  const script = (module: string) =>
    `#!${prefix}/bin/python\nimport runpy\nrunpy.run_module("${module}", run_name="__main__")\n`;
  return writeFiles(prefix, {
    [`${SITE}/tools.pth`]: `${join(LANGUAGES, SITE)}\n`,
    [`${SITE}/pytest-9.dist-info/METADATA`]: "Name: pytest\nVersion: 9\n",
    "bin/pytest": script("pytest"),
    "bin/pip": script("pip"),
  });
}

function virtualEnvironment(prefix: string, packages: Files = {}) {
  execFileSync(PYTHON, ["-m", "venv", "--without-pip", prefix]);
  writeFiles(join(prefix, SITE), packages);
  return addPytest(prefix);
}

/** A whole Python with a site of its own. Its libraries are links, which saves the copy. */
function condaEnvironment(prefix: string, packages: Files = {}) {
  addPytest(writeFiles(prefix, { "conda-meta/history": "" }));
  writeFiles(join(prefix, SITE), packages);
  copyFileSync(PYTHON, join(prefix, "bin/python"));
  for (const folder of ["lib", LIBRARY]) {
    const names = readdirSync(join(LANGUAGES, folder)).filter((name) => !name.startsWith("python"));
    for (const name of names.filter((one) => !has(prefix, folder, one))) {
      symlinkSync(join(LANGUAGES, folder, name), join(prefix, folder, name));
    }
  }
  return prefix;
}

function link(target: string, path: string) {
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(target, path);
}

/** What setuptools writes where a package's folder does not have the package's name. */
function finderFor(packageFolder: string) {
  return {
    "__editable__.shop.pth": "import __editable___shop_finder\n",
    "__editable___shop_finder.py": `import sys
from importlib.util import spec_from_file_location
MAPPING: dict[str, str] = {'shop': '${packageFolder}'}
class Finder:
    @staticmethod
    def find_spec(name, path=None, target=None):
        if name in MAPPING:
            return spec_from_file_location(name, MAPPING[name] + "/__init__.py")
sys.meta_path.append(Finder)
`,
  };
}

function wheelOfTool() {
  const files = {
    "tool.py": "def main():\n    import pytest\n    return pytest.main()\n",
    "tool-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: tool\nVersion: 1\n",
    "tool-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "tool-1.dist-info/entry_points.txt": "[console_scripts]\ntool = tool:main\n",
    "tool-1.dist-info/RECORD": "",
  };
  const entries = Object.entries(files).map(([name, text]) => [
    name,
    Uint8Array.from(strToU8(text)),
  ]);
  return { "tool-1-py3-none-any.whl": Buffer.from(zipSync(Object.fromEntries(entries))) };
}

interface Case {
  when: string;
  files?: Files;
  fix?: string;
  /** Installs the user's toolchain, and returns the folder to put on PATH, if any. */
  install?: (repo: string, home: string) => string | void;
  flags?: string[];
}

async function verify(confine: string, given: Case) {
  const { files = PYTHON_PROJECT, fix = PYTHON_FIX, install, flags = [] } = given;
  const [repo, home] = [newRepo(files), newFolder()];
  const { out } = await run({ repo }, answering(`\`\`\`diff\n${fix}\`\`\``));
  const PATH = [install?.(repo, home) ?? [], join(LANGUAGES, "bin"), SYSTEM_PATH].flat().join(":");
  const userFiles = () => [repo, home].map(filesUnder);
  const before = userFiles();
  const ending = await cli(["verify", out, "--confine", confine, ...flags], {
    cwd: repo,
    env: { HOME: home, PATH },
  });
  expect(userFiles()).toEqual(before);
  const { result, cause, basis } = readJson(out, "verification.json");
  const log = has(out, "verification/after.log") ? read(out, "verification/after.log") : "";
  return { summary: { result, basis, cause, log: result === "fixed" ? "" : log }, ...ending };
}

function filesUnder(folder: string): string[] {
  const listing = execFileSync("find", [folder, "-type", "f", "-exec", "cksum", "{}", "+"]);
  return listing.toString().split("\n").sort();
}

const FIXED = { result: "fixed", basis: "tests", cause: null, log: "" };
const INSTALLED_COPY = { "shop/__init__.py": OLD_CODE };
const bin = (prefix: string) => join(prefix, "bin");

const PYTHONS: Case[] = [
  {
    when: "an environment outside has an editable install, and the command sets PYTHONPATH",
    install: (repo, home) =>
      bin(virtualEnvironment(join(home, "env"), { "_shop.pth": `${repo}/src\n` })),
    flags: ["--test", "PYTHONPATH=tests pytest"],
  },
  {
    when: "there are no flags, and .venv has an installed copy",
    install: (repo) => void virtualEnvironment(join(repo, ".venv"), INSTALLED_COPY),
  },
  {
    when: "the command activates a .venv that is a link, with a finder for a renamed folder",
    files: {
      "code/__init__.py": OLD_CODE,
      "tests/test_shop.py": PYTHON_PROJECT["tests/test_shop.py"],
    },
    fix: PYTHON_FIX.replaceAll("src/shop", "code"),
    install: (repo, home) =>
      link(virtualEnvironment(join(home, "env"), finderFor(`${repo}/code`)), join(repo, ".venv")),
    flags: ["--test", "source .venv/bin/activate && pytest tests"],
  },
  {
    when: "the setup installs into an activated .venv",
    files: { ...PYTHON_PROJECT, ...wheelOfTool() },
    install: (repo) => bin(virtualEnvironment(join(repo, ".venv"), finderFor(`${repo}/src/shop`))),
    flags: ["--setup", "pip install --no-index tool-1-py3-none-any.whl", "--test", "tool"],
  },
  {
    when: "a script installs with the pip of a conda environment that has an installed copy",
    files: {
      ...PYTHON_PROJECT,
      ...wheelOfTool(),
      "install.sh": "python -m pip install --no-index *.whl\n",
    },
    install: (_, home) => bin(condaEnvironment(join(home, "conda"), INSTALLED_COPY)),
    flags: ["--setup", "sh install.sh", "--test", "PYTHONPATH=tests tool"],
  },
  {
    when: "the command names a conda environment inside the repository, with an installed copy",
    install(repo) {
      condaEnvironment(join(repo, "env"), INSTALLED_COPY);
    },
    flags: ["--test", "env/bin/python -m pytest"],
  },
  {
    when: "pytest comes from pipx, with an editable install injected",
    install(repo, home) {
      const folder = join(home, ".local/share/pipx/venvs/pytest");
      const prefix = virtualEnvironment(folder, finderFor(`${repo}/src/shop`));
      link(join(prefix, "bin/pytest"), join(home, ".local/bin/pytest"));
      return join(home, ".local/bin");
    },
    flags: ["--test", "pytest"],
  },
  {
    when: "`pip install --user` gave an installed copy, and a dependency in editable mode",
    files: { ...PYTHON_PROJECT, "tests/conftest.py": "import sibling\n" },
    install(_, home) {
      writeFiles(home, { "sibling/sibling/__init__.py": "" });
      writeFiles(join(home, ".local", SITE), { ...INSTALLED_COPY, "_s.pth": `${home}/sibling\n` });
    },
    flags: ["--test", "python -m pytest"],
  },
];

const RUST: Case = {
  when: "cargo is on PATH",
  files: {
    "Cargo.toml": '[package]\nname = "shop"\nversion = "1.0.0"\nedition = "2021"\n',
    "src/lib.rs": "pub const VALUE: u8 = 0;\n",
    "tests/value.rs": "#[test]\nfn value() { assert_eq!(shop::VALUE, 1); }\n",
  },
  fix: change("src/lib.rs", "pub const VALUE: u8 = 0;", "pub const VALUE: u8 = 1;"),
};

describe.each(CONFINE_MODES)("with `confine: %s`", (confine) => {
  test.concurrent.each(PYTHONS)("Python tests the patched code when $when", async (given) => {
    expect((await verify(confine, given)).summary).toEqual(FIXED);
  });
});

describe("confined where possible", () => {
  const confine = CONFINE_MODES.at(-1)!;

  test.concurrent("a Rust project needs no flags", async () => {
    const { summary, stdout, stderr } = await verify(confine, RUST);
    expect(summary).toEqual(FIXED);
    expect(stdout + stderr).toContain("test `cargo test`");
  });

  test.concurrent(
    "a Python without pytest is `setup_failed`, and names the input to set",
    async () => {
      const { summary } = await verify(confine, {
        when: "pytest is missing",
        install(repo) {
          execFileSync(PYTHON, ["-m", "venv", "--without-pip", join(repo, ".venv")]);
        },
        flags: ["--test", ".venv/bin/python -m pytest"],
      });
      expect(summary).toMatchObject({
        result: "setup_failed",
        cause: expect.stringMatching(/No module named pytest.*`setup`/),
      });
    },
  );
});
