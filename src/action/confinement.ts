// Makes confinement possible on a runner that GitHub throws away after the job.
import { waitFor } from "../base/cancellation.ts";
import { host } from "../base/host.ts";
import { causeLine } from "../base/error-lines.ts";
import { allowedEnvironment } from "../process/programs.ts";
import { runTool } from "../process/run-tool.ts";
import {
  findBubblewrap,
  findBubblewrapAgain,
  NAMESPACE_RESTRICTION,
} from "../sandbox/bubblewrap.ts";
import { log } from "./log.ts";
import type { ActionStep } from "./step.ts";

/** For all commands together. */
const SET_UP_SECONDS = 120;
const KILL_AFTER_SECONDS = 3;
const APT_GET = [
  "env",
  "DEBIAN_FRONTEND=noninteractive",
  "apt-get",
  "-q",
  "-o",
  "DPkg::Lock::Timeout=30",
];
const INSTALL = [...APT_GET, "install", "-y", "--no-install-recommends", "bubblewrap"];

/** Runs a command as root, and returns why it failed. */
type AsRoot = (argv: readonly string[]) => Promise<string | undefined>;

function rootShell(signal: AbortSignal): AsRoot {
  const deadline = process.uptime() + SET_UP_SECONDS;
  return async (argv) => {
    const seconds = Math.floor(deadline - process.uptime());
    if (seconds < 1) {
      return `it did not finish in ${SET_UP_SECONDS} s`;
    }
    // Proffer may not end root's processes, so `timeout` does.
    const limit = ["timeout", "-k", String(KILL_AFTER_SECONDS), String(seconds)];
    const running = runTool({
      argv: ["sudo", "-n", ...limit, ...argv],
      cwd: "/",
      env: allowedEnvironment(),
      seconds: seconds + KILL_AFTER_SECONDS,
      signal,
    });
    const { failure } = await waitFor(running, { signal });
    return failure && causeLine(failure);
  };
}

/**
 * The image's package lists are usually fresh enough, and updating them takes longer than the rest.
 */
async function installBubblewrap(asRoot: AsRoot): Promise<string | undefined> {
  const failure = await asRoot(INSTALL);
  if (!failure || failure.startsWith("sudo:")) {
    return failure;
  }
  // An update fails if any one source does, which need not be the one that matters.
  await asRoot([...APT_GET, "update"]);
  return asRoot(INSTALL);
}

async function setUp(signal: AbortSignal): Promise<void> {
  const asRoot = rootShell(signal);
  let found = await findBubblewrap();
  if ("cause" in found && found.cause === "missing") {
    log.line("Installing bubblewrap with sudo, for confinement.");
    const failure = await installBubblewrap(asRoot);
    if (failure) {
      return log.line(`bubblewrap could not be installed: ${failure}`);
    }
    found = await findBubblewrapAgain();
  }
  if ("cause" in found && found.cause === "restricted") {
    log.line(`Setting ${NAMESPACE_RESTRICTION} to 0 with sudo, because ${found.problem}.`);
    const failure = await asRoot(["sysctl", "-w", `${NAMESPACE_RESTRICTION}=0`]);
    if (failure) {
      return log.line(`The restriction could not be lifted: ${failure}`);
    }
    await findBubblewrapAgain();
  }
}

/**
 * Returns a function that installs bubblewrap and lets it start, as far as that is needed, and at
 * most once. A failure only leaves confinement unavailable.
 */
export function confinementSetUp({
  request,
  signal,
}: ActionStep): (() => Promise<void>) | undefined {
  const isWanted = request.permissions.confine !== "off" && request.agent.name !== "simulator";
  if (!isWanted || !host.runner.isGitHubHosted) {
    return undefined;
  }
  let done: Promise<void> | undefined;
  return () => {
    done ??= setUp(signal);
    return done;
  };
}
