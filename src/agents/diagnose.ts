import { homedir } from "node:os";
import { runCheck, type Check, type CheckResult } from "../base/diagnosis.ts";
import { NEXT_STEPS } from "../collector/failures.ts";
import type { Request } from "../options/request.ts";
import { allowedEnvironment, findProgram } from "../process/programs.ts";
import type { Isolation } from "../sandbox/isolation.ts";
import { OPEN_NETWORK } from "../sandbox/network/policy.ts";
import { withSandbox, type SandboxSpec } from "../sandbox/sandbox.ts";
import type { Adapter, Vendor } from "./adapter.ts";
import { findLogin, loginAdvice } from "./login.ts";
import { cloudVariableOf, usesOwnSandbox } from "./model-access.ts";
import { probeOwnSandbox } from "./own-sandbox.ts";
import { versionOf } from "./version.ts";

const NOT_TRIED = "(not tried: no model is called)";

export interface Diagnosis {
  request: Request;
  adapter: Adapter;
  isolation: Isolation;
  /** An empty folder. */
  folder: string;
  signal: AbortSignal;
}

function checkLogin(vendor: Vendor): CheckResult {
  const { files, hasFile } = findLogin(vendor.loginFiles);
  const fix = `${loginAdvice(vendor)}, or use a key.`;
  if (hasFile) {
    return { state: "ok", found: `your login is present ${NOT_TRIED}` };
  }
  return files.length > 0
    ? { state: "warn", found: "your login may be in the keychain, which is not read", fix }
    : { state: "fail", found: "your login is missing", fix };
}

function checkKey(request: Request, adapter: Adapter, vendor: Vendor): CheckResult {
  const { key, keyVariable = "the key" } = request.agent;
  const cloudVariable = cloudVariableOf(request, adapter);
  if (request.permissions.login) {
    return checkLogin(vendor);
  }
  if (cloudVariable) {
    return { state: "ok", found: `not needed with ${cloudVariable} ${NOT_TRIED}` };
  }
  if (key) {
    return { state: "ok", found: `${keyVariable} is present ${NOT_TRIED}` };
  }
  const [usual] = vendor.keyVariables;
  return {
    state: "fail",
    found: `${usual} is missing`,
    fix: `Export ${usual}, or log in with the agent and pass --login.`,
  };
}

async function checkSandbox(
  { request, adapter, isolation, folder, signal }: Diagnosis,
  { sandboxProbe }: Vendor,
  program: string,
): Promise<CheckResult> {
  if (!sandboxProbe) {
    return { state: "ok", found: "not needed: this agent gets no shell" };
  }
  if (!usesOwnSandbox(request, adapter, isolation)) {
    const wasAsked = request.permissions.sandbox === "disabled";
    return {
      state: "ok",
      found: wasAsked
        ? "disabled, as you asked"
        : "not needed: the agent is confined behind the gate",
    };
  }
  const spec: SandboxSpec = {
    isolation,
    network: OPEN_NETWORK,
    cwd: folder,
    programs: [program],
    readable: [],
    writable: [folder],
    hidden: { work: [], private: [homedir()] },
  };
  const failure = await withSandbox(spec, (sandbox) =>
    probeOwnSandbox(sandbox.commandFor([program, ...sandboxProbe], allowedEnvironment()), signal),
  );
  return failure
    ? { state: "fail", found: failure, fix: NEXT_STEPS.sandbox_unavailable }
    : { state: "ok", found: "starts" };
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
 * Checks a vendor's program, its version, its key and its own sandbox.
 */
export async function diagnoseAgent(diagnosis: Diagnosis, vendor: Vendor): Promise<Check[]> {
  const { request, adapter, folder } = diagnosis;
  const { distribution } = vendor;
  const isPackage = distribution.kind === "npm";
  const pinned = isPackage ? distribution.version : distribution.pins[0]!.version;
  const howToInstall = isPackage
    ? `Run \`npm install -g ${distribution.name}@${pinned}\`.`
    : `Install it from ${distribution.installPage}.`;
  const key = { name: "key", ...checkKey(request, adapter, vendor) };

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
  const version = await versionOf(program, distribution, folder);
  return [
    { name: "agent", state: "ok", found: program },
    { name: "version", ...checkVersion(version, pinned, howToInstall) },
    key,
    await runCheck("sandbox", () => checkSandbox(diagnosis, vendor, program)),
  ];
}
