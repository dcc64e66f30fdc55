import { existsSync, readFileSync } from "node:fs";
import { realPath } from "../base/files.ts";
import { allowedEnvironment } from "../process/programs.ts";
import { runTool } from "../process/run-tool.ts";
import type { Distribution } from "./adapter.ts";

const ASK_SECONDS = 3;

function versionOnDisk(program: string, distribution: Distribution): string | undefined {
  const real = realPath(program);
  if (distribution.kind === "archive") {
    return distribution.versionInPath.exec(real)?.[1];
  }
  const folder = `/node_modules/${distribution.name}/`;
  const manifest = `${real.slice(0, real.lastIndexOf(folder))}${folder}package.json`;
  return existsSync(manifest)
    ? (JSON.parse(readFileSync(manifest, "utf8")) as { version?: string }).version
    : undefined;
}

/**
 * Reads the version from the installation where it can, since asking costs up to a second. No key
 * is passed.
 */
export async function versionOf(
  program: string,
  distribution: Distribution,
  home: string,
  signal?: AbortSignal,
): Promise<string | null> {
  const known = versionOnDisk(program, distribution);
  if (known) {
    return known;
  }
  const env = { ...allowedEnvironment(), HOME: home };
  const { stdout, failure } = await runTool({
    argv: [program, "--version"],
    cwd: home,
    env,
    seconds: ASK_SECONDS,
    signal,
  });
  return failure
    ? null
    : (/^[^{\n]{0,40}?(\d+\.\d+\.\d+[\w.-]{0,40})/.exec(stdout.toString())?.[1] ?? null);
}
