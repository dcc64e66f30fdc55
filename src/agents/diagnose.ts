import { runCheck, type Check, type CheckResult } from "../base/diagnosis.ts";
import { lastLine } from "../base/text.ts";
import { NEXT_STEPS } from "../collector/failures.ts";
import type { Request } from "../options/request.ts";
import { allowedEnvironment, findProgram } from "../process/programs.ts";
import { runTool } from "../process/run-tool.ts";
import type { Vendor } from "./adapter.ts";
import { findLogin } from "./login.ts";
import { versionOf } from "./version.ts";

const PROBE_SECONDS = 60;

function checkKey(
  { agent, permissions }: Request,
  { keyVariable, loginFiles }: Vendor,
): CheckResult {
  const present = permissions.login ? findLogin(loginFiles).files.length > 0 : !!agent.key;
  const what = permissions.login ? "your login" : keyVariable;
  if (present) {
    return { state: "ok", found: `${what} is present (not tried: no model is called)` };
  }
  return {
    state: "fail",
    found: `${what} is missing`,
    fix: `Export ${keyVariable}, or log in with the agent and pass --login.`,
  };
}

async function checkSandbox(
  { permissions }: Request,
  vendor: Vendor,
  program: string,
  home: string,
): Promise<CheckResult> {
  if (!vendor.sandboxProbe) {
    return { state: "ok", found: "not needed: this agent gets no shell" };
  }
  if (permissions.sandbox === "disabled") {
    return { state: "ok", found: "disabled, as you asked" };
  }
  const { failure } = await runTool({
    argv: [program, ...vendor.sandboxProbe],
    cwd: home,
    env: { ...allowedEnvironment(), HOME: home },
    seconds: PROBE_SECONDS,
  });
  if (failure) {
    return { state: "fail", found: lastLine(failure), fix: NEXT_STEPS.sandbox_unavailable };
  }
  return { state: "ok", found: "starts" };
}

function checkVersion(version: string | null, pinned: string, howToInstall: string): CheckResult {
  if (version === pinned) {
    return { state: "ok", found: version };
  }
  return {
    state: "warn",
    found: `${version ?? "unknown"}; Proffer pins ${pinned}`,
    fix: `If it rejects Proffer's flags: ${howToInstall}`,
  };
}

/**
 * Checks a vendor's program, its version, its key and its own sandbox. `home` is an empty folder.
 */
export async function diagnoseAgent(
  request: Request,
  vendor: Vendor,
  home: string,
): Promise<Check[]> {
  const { distribution } = vendor;
  const isPackage = distribution.kind === "npm";
  const pinned = isPackage ? distribution.version : distribution.pins[0]!.version;
  const howToInstall = isPackage
    ? `Run \`npm install -g ${distribution.name}@${pinned}\`.`
    : `Install it from ${distribution.installPage}.`;
  const key = { name: "key", ...checkKey(request, vendor) };

  const program = findProgram(vendor.program);
  if (!program) {
    return [
      {
        name: "agent",
        state: "fail",
        found: `${vendor.program} is not on PATH`,
        fix: howToInstall,
      },
      key,
    ];
  }
  const version = await versionOf(program, distribution, home);
  return [
    { name: "agent", state: "ok", found: program },
    { name: "version", ...checkVersion(version, pinned, howToInstall) },
    key,
    await runCheck("sandbox", () => checkSandbox(request, vendor, program, home)),
  ];
}
