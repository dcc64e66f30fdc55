import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { getExecOutput } from "@actions/exec";
import type { Distribution, Vendor } from "../agents/adapter.ts";
import { waitFor } from "../base/cancellation.ts";
import { messageOf, UserError } from "../base/errors.ts";
import { digestOfFile, shortId } from "../base/files.ts";
import { host, hostVariables, type Environment } from "../base/host.ts";
import { oneLine } from "../base/text.ts";
import { allowedEnvironment } from "../process/programs.ts";
import { runTool } from "../process/run-tool.ts";
import { removeFolder, temporaryRoot } from "../process/scratch.ts";
import { watch } from "../process/watchdog.ts";

const PLATFORM = `${process.platform}/${process.arch}`;

interface InstallRequest<Kind extends Distribution["kind"]> {
  distribution: Extract<Distribution, { kind: Kind }>;
  version: string;
  folder: string;
  signal: AbortSignal;
}

function failed(problem: string): UserError {
  return new UserError(
    problem,
    "Run the job again, set `agent-version`, or install the agent in an earlier step.",
    "install_failed",
  );
}

async function runOrFail(
  argv: string[],
  { folder, signal }: { folder: string; signal: AbortSignal },
  env: Environment = {},
): Promise<void> {
  const { failure } = await runTool({
    argv,
    cwd: folder,
    env: { ...allowedEnvironment(), ...env },
    signal,
  });
  if (failure) {
    throw failed(
      `The agent could not be installed: \`${argv.slice(0, 2).join(" ")}\` failed: ${failure}.`,
    );
  }
}

async function installArchive(install: InstallRequest<"archive">): Promise<void> {
  const { distribution, version, folder, signal } = install;
  const { downloadTool } = await import("@actions/tool-cache");
  const vendorUrl = distribution.url(version, PLATFORM);
  const mirror = host.downloadMirror?.replace(/\/$/, "");
  const url = mirror ? mirror + new URL(vendorUrl).pathname : vendorUrl;
  const fetched = (address: string, name: string): Promise<string> =>
    waitFor(downloadTool(address, join(folder, name)), { signal }).catch((error: unknown) => {
      throw failed(`The download of ${address} failed: ${messageOf(error)}.`);
    });

  const pinned = distribution.pins.find(
    (pin) => pin.version === version && pin.platform === PLATFORM,
  )?.sha256;
  const expected =
    pinned ??
    /\b[0-9a-f]{64}\b/.exec(
      readFileSync(await fetched(`${url}.sha256`, "archive.sha256"), "utf8"),
    )?.[0];
  const archive = await fetched(url, "archive.tar.gz");
  const actual = digestOfFile(archive);
  if (actual !== expected) {
    throw failed(
      `The download of ${url} is corrupt: its SHA-256 checksum is ${actual}, not ${expected ?? "a published one"}.`,
    );
  }
  const env = allowedEnvironment() as Record<string, string>;
  const unpacking = getExecOutput("tar", ["-xzf", archive, "--strip-components=1"], {
    cwd: folder,
    env,
    silent: true,
    ignoreReturnCode: true,
  });
  const { exitCode, stderr } = await waitFor(unpacking, { signal });
  if (exitCode !== 0) {
    throw failed(`The agent could not be unpacked: ${oneLine(stderr, 500)}.`);
  }
  rmSync(archive);
}

async function installPackage(install: InstallRequest<"npm">): Promise<void> {
  const { distribution, version, folder } = install;
  // npm needs the runner's own registry settings. It gets no key, and runs no script of a
  // dependency.
  const settings = hostVariables((name) => /^(?:npm_config_|HOME$)/i.test(name));
  const flags = [
    "--prefix",
    folder,
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
    "--loglevel=error",
  ];
  await runOrFail(
    ["npm", "install", ...flags, `${distribution.name}@${version}`],
    install,
    settings,
  );
  const script =
    distribution.installScript &&
    join(folder, "node_modules", distribution.name, distribution.installScript);
  if (script && existsSync(script)) {
    await runOrFail([process.execPath, script], install, { HOME: folder });
  }
}

/**
 * The agent's program in the runner's tool cache. A folder appears there only when it is complete.
 */
export async function installAgent(
  { program, distribution }: Vendor,
  wanted: string | undefined,
  signal: AbortSignal,
): Promise<string> {
  const version =
    wanted ??
    (distribution.kind === "npm"
      ? distribution.version
      : distribution.pins.find((pin) => pin.platform === PLATFORM)?.version);
  if (!version) {
    throw failed(`Proffer pins no ${program} for ${PLATFORM}.`);
  }
  const home = join(
    host.runner.toolCache || temporaryRoot(),
    `proffer-${program}`,
    version,
    process.arch,
  );
  const programIn = (folder: string): string =>
    join(folder, distribution.kind === "npm" ? "node_modules/.bin" : "", program);
  if (existsSync(programIn(home))) {
    return programIn(home);
  }

  const folder = join(dirname(home), `.staging-${shortId()}`);
  const release = watch({ folder });
  try {
    mkdirSync(folder, { recursive: true });
    const install = { version, folder, signal };
    await (distribution.kind === "npm"
      ? installPackage({ ...install, distribution })
      : installArchive({ ...install, distribution }));
    if (!existsSync(programIn(folder))) {
      throw failed(`Version ${version} does not hold the program ${program}.`);
    }
    // Another job on this runner may have been faster.
    if (!existsSync(programIn(home))) {
      renameSync(folder, home);
    }
    return programIn(home);
  } finally {
    removeFolder(folder);
    release();
  }
}
