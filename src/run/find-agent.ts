import type { Vendor } from "../agents/adapter.ts";
import { versionOf } from "../agents/version.ts";
import { UserError } from "../base/errors.ts";
import { findProgram } from "../process/programs.ts";
import type { RunContext } from "./context.ts";

export interface FoundAgent {
  program: string | undefined;
  version: string | null;
  warnings: string[];
}

async function programOf(
  { request, adapter, install, progress, signal }: RunContext,
  vendor: Vendor,
): Promise<string> {
  const onPath = findProgram(vendor.program);
  if (onPath) {
    return onPath;
  }
  if (!install) {
    throw new UserError(
      `${vendor.program} is not on PATH.`,
      `Install ${adapter.title}; \`proffer doctor\` says how.`,
      "agent_missing",
    );
  }
  progress.note(`${vendor.program} is not on PATH, so it comes from the tool cache`);
  return install(vendor, request.agent.version, signal);
}

/** The vendor's program, from PATH or newly installed, and its version. */
export async function findAgent(context: RunContext): Promise<FoundAgent> {
  const { request, adapter, scratch, signal } = context;
  const { vendor } = adapter;
  if (!vendor) {
    return { program: undefined, version: null, warnings: [] };
  }

  const program = await programOf(context, vendor);
  const version = await versionOf(program, vendor.distribution, scratch, signal);
  const wanted = request.agent.version;
  if (!wanted || version === wanted) {
    return { program, version, warnings: [] };
  }
  const warning = `\`agent-version\` is ${wanted}, but the ${vendor.program} on PATH (${version ?? "version unknown"}) was used.`;
  return { program, version, warnings: [warning] };
}
