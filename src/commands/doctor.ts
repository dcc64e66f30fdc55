import type { Adapter } from "../agents/adapter.ts";
import { ADAPTERS } from "../agents/index.ts";
import { findLogin } from "../agents/login.ts";
import { versionOf } from "../agents/version.ts";
import type { Check } from "../base/diagnosis.ts";
import { messageOf } from "../base/errors.ts";
import { lastLine } from "../base/text.ts";
import { NEXT_STEPS } from "../collector/failures.ts";
import { git } from "../git/git.ts";
import { Source } from "../git/source.ts";
import { SYNTHETIC, type Options } from "../options/inputs.ts";
import { allowedEnvironment, findProgram } from "../process/programs.ts";
import { runTool } from "../process/run-tool.ts";
import { withScratch } from "../process/scratch.ts";
import { requirePosix } from "../process/supervisor.ts";
import { confinementAvailability } from "../sandbox/mounts.ts";

type Result = Omit<Check, "name">;
type Vendor = NonNullable<Adapter["vendor"]>;

/** The first version that takes configuration from the environment, which keeps a token out of files. */
const OLDEST_GIT = [2, 31] as const;

async function checked(name: string, look: () => Promise<Result>): Promise<Check> {
  try {
    return { name, ...(await look()) };
  } catch (error) {
    return { name, state: "fail", found: messageOf(error) };
  }
}

async function checkGit(): Promise<Result> {
  const found = await git(["--version"]);
  const [major = 0, minor = 0] = (/(\d+)\.(\d+)/.exec(found) ?? []).slice(1).map(Number);
  const recent = (major - OLDEST_GIT[0] || minor - OLDEST_GIT[1]) >= 0;
  return recent
    ? { state: "ok", found }
    : { state: "fail", found, fix: `Install git ${OLDEST_GIT.join(".")} or later.` };
}

async function checkRepository(options: Options): Promise<Result> {
  const source = new Source(options.repo);
  return {
    state: "ok",
    found: `${source.layout.root} at ${(await source.resolve(options.ref ?? "HEAD")).slice(0, 12)}`,
  };
}

async function checkConfinement(options: Options, vendor: Vendor | undefined): Promise<Result> {
  if (options.confine === "off") return { state: "warn", found: "`confine` is off" };
  const found = await confinementAvailability();
  if ("bubblewrap" in found) return { state: "ok", found: `${found.bubblewrap} works` };
  return {
    state: options.confine === "required" || vendor?.hasShell ? "fail" : "warn",
    found: found.problem,
    fix: found.fix,
  };
}

function checkKey(options: Options, { keyVariable, loginFiles }: Vendor): Check {
  const present = options.login ? findLogin(loginFiles).files.length > 0 : !!process.env[keyVariable]?.trim();
  const what = options.login ? "your login" : keyVariable;
  if (present) return { name: "key", state: "ok", found: `${what} is present (not tried: no model is called)` };
  return {
    name: "key",
    state: "fail",
    found: `${what} is missing`,
    fix: `Export ${keyVariable}, or log in with the agent and pass --login.`,
  };
}

async function checkSandbox(
  options: Options,
  { sandboxProbe }: Vendor,
  program: string,
  home: string,
): Promise<Result> {
  if (!sandboxProbe) return { state: "ok", found: "not needed: this agent gets no shell" };
  if (options.sandbox === "disabled") return { state: "ok", found: "disabled, as you asked" };
  const { failure } = await runTool({
    argv: [program, ...sandboxProbe],
    cwd: home,
    env: { ...allowedEnvironment(), HOME: home },
    seconds: 60,
  });
  return failure
    ? { state: "fail", found: lastLine(failure), fix: NEXT_STEPS.sandbox_unavailable }
    : { state: "ok", found: "starts" };
}

async function checkVendor(options: Options, vendor: Vendor, home: string): Promise<Check[]> {
  const { distribution } = vendor;
  const pinned = distribution.kind === "npm" ? distribution.version : distribution.pins[0]!.version;
  const install =
    distribution.kind === "npm"
      ? `Run \`npm install -g ${distribution.name}@${pinned}\`.`
      : "Install it from https://cursor.com/install.";
  const program = findProgram(vendor.program);
  if (!program)
    return [
      { name: "agent", state: "fail", found: `${vendor.program} is not on PATH`, fix: install },
      checkKey(options, vendor),
    ];

  const version = await versionOf(program, distribution, home);
  const other = {
    state: "warn",
    found: `${version ?? "unknown"}; Proffer pins ${pinned}`,
    fix: `If it rejects Proffer's flags: ${install}`,
  } as const;
  return [
    { name: "agent", state: "ok", found: program },
    { name: "version", ...(version === pinned ? { state: "ok", found: version } : other) },
    checkKey(options, vendor),
    await checked("sandbox", () => checkSandbox(options, vendor, program, home)),
  ];
}

/** Checks that a real run could start. It calls no model. */
export async function doctor(options: Options): Promise<Check[]> {
  requirePosix();
  const { vendor } = ADAPTERS[options.agent];
  const checks = await Promise.all([
    checked("git", checkGit),
    options.repo === SYNTHETIC ? [] : checked("repository", () => checkRepository(options)),
    vendor ? withScratch((home) => checkVendor(options, vendor, home)) : [],
    checked("confinement", () => checkConfinement(options, vendor)),
  ]);
  return checks.flat();
}
