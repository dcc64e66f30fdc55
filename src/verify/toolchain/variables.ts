// The user's settings that only configure a toolchain, and so reach setups and tests by themselves.
import { constants, existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { mayAccess, writeWithFolders } from "../../base/files.ts";
import { host, hostVariables, type Environment } from "../../base/host.ts";
import { Secrets } from "../../secrets/secrets.ts";

/**
 * Version managers look for their tools under HOME, which the sandbox replaces. The value is the
 * usual folder there.
 */
const INSTALLATIONS: Record<string, string> = {
  RUSTUP_HOME: ".rustup",
  PYENV_ROOT: ".pyenv",
  RBENV_ROOT: ".rbenv",
  ASDF_DATA_DIR: ".asdf",
  VOLTA_HOME: ".volta",
  NVM_DIR: ".nvm",
};

const TOOLCHAIN_VARIABLE = new RegExp(
  `^(?:${[
    String.raw`NODE_(?:OPTIONS|PATH|ENV|NO_WARNINGS)|(?:npm_config|NPM_CONFIG|YARN|PNPM|COREPACK|NVM)_\w+`,
    String.raw`PYTHON[A-Z_]+|PYENV_VERSION|(?:PYTEST|PIP|UV|POETRY|CONDA|SETUPTOOLS)_\w+|VIRTUAL_ENV`,
    String.raw`GO(?:ROOT|FLAGS|OS|ARCH|PROXY|NOPROXY|PRIVATE|SUMDB|NOSUMDB|TOOLCHAIN|EXPERIMENT|DEBUG|WORK|MAXPROCS|111MODULE|AMD64)`,
    String.raw`(?:CGO|CARGO|RUSTUP|RUST)_\w+|RUSTFLAGS|RUSTDOCFLAGS`,
    String.raw`JAVA_HOME\w*|JAVA_TOOL_OPTIONS|MAVEN_OPTS|GRADLE_OPTS|DOTNET_ROOT|RBENV_VERSION|ASDF_\w+_VERSION`,
    String.raw`CC|CXX|AR|(?:C|CXX|CPP|LD|MAKE)FLAGS|PKG_CONFIG_PATH|(?:DY)?LD_LIBRARY_PATH|LIBRARY_PATH|CPATH|SDKROOT`,
    String.raw`(?:REQUESTS|CURL)_CA_BUNDLE`,
  ].join("|")})$`,
);
/**
 * Where a tool writes, or keeps its credentials. In the sandbox each tool uses its default under
 * the private HOME.
 */
const OWN_PLACE = new RegExp(
  [
    String.raw`CACHE|STORE|TARGET_DIR|BUILD_DIR|USERBASE|(?:USER|GLOBAL)CONFIG|CONFIG_FILE`,
    String.raw`^(?:CARGO|PNPM|COREPACK|POETRY)_HOME$|^CARGO_INSTALL_ROOT$|^YARN_\w*FOLDER$`,
    String.raw`^(?:npm_config|PIP|YARN)_\w*(?:prefix|target|log|logs_dir)$`,
    // Python has to read the site in the private HOME, which leads its imports to the clone.
    String.raw`^PYTHONNOUSERSITE$`,
    String.raw`^UV_\w*(?:DIR|ENVIRONMENT)$|^(?:POETRY|CONDA)_\w*(?:DIRS?|ENVS_PATH)$`,
  ].join("|"),
  "i",
);
/**
 * These describe how Proffer itself was started, as by `npx --package`, or an interactive shell.
 */
const ABOUT_CALLER =
  /^(?:npm_config_(?:call|package|workspaces?)|PYTEST_CURRENT_TEST|PYTHONSTARTUP)$/i;
const PASSWORD_IN_URL = /:\/\/[^/\s]*@/;
const CREDENTIAL = /auth|token|passw|secret|credential|_key\b|_otp\b|^\s*(?:key|otp)\s*=/i;
const CACHE_SETTING =
  /^\s*[\w-]*(?:cache|store|prefix|target-dir|GOPATH|GOBIN|globalFolder|rustc-wrapper)[\w-]*\s*[=:]/i;

/** A tool's own configuration in the home folder, such as the address of a registry's mirror. */
const CONFIGURATION_FILES = [
  ".npmrc",
  ".yarnrc",
  ".config/pip/pip.conf",
  ".pip/pip.conf",
  ".config/uv/uv.toml",
  ".cargo/config.toml",
  ".config/go/env",
];

function holdsSecret(text: string, secrets: Secrets): boolean {
  return PASSWORD_IN_URL.test(text) || secrets.find(text).length > 0;
}

export function toolchainVariables(secrets: Secrets): Environment {
  const found: Environment = {};
  for (const [name, folder] of Object.entries(INSTALLATIONS)) {
    const path = host.variables[name] ?? join(homedir(), folder);
    if (existsSync(path)) {
      found[name] = path;
    }
  }
  const candidates = hostVariables(
    (name) => TOOLCHAIN_VARIABLE.test(name) && !OWN_PLACE.test(name) && !ABOUT_CALLER.test(name),
  );
  for (const [name, value = ""] of Object.entries(candidates)) {
    if (!CREDENTIAL.test(name) && !holdsSecret(value, secrets)) {
      found[name] = value;
    }
  }
  return found;
}

/**
 * Copies the tools' configuration into a private HOME, less every line with a credential or a
 * cache's place.
 */
export function copyToolConfiguration(home: string, secrets: Secrets): void {
  const { CARGO_HOME, NPM_CONFIG_USERCONFIG } = host.variables;
  const moved: Environment = {
    ".npmrc": NPM_CONFIG_USERCONFIG,
    ".cargo/config.toml": CARGO_HOME && join(CARGO_HOME, "config.toml"),
  };
  const isHarmless = (line: string): boolean =>
    !CREDENTIAL.test(line) && !CACHE_SETTING.test(line) && !holdsSecret(line, secrets);
  for (const name of CONFIGURATION_FILES) {
    const path = moved[name] ?? join(homedir(), name);
    if (!mayAccess(path, constants.R_OK)) {
      continue;
    }
    const lines = readFileSync(path, "utf8").split("\n");
    writeWithFolders(join(home, name), lines.filter(isHarmless).join("\n"));
  }
}
