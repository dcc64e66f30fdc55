import { host } from "../base/host.ts";
import { runTool } from "./run-tool.ts";

/** `cp` is several times faster than Node's own, and shares blocks where the file system can. */
export async function copyTree(from: string, to: string, signal: AbortSignal): Promise<void> {
  const flags = process.platform === "linux" ? ["-a", "--reflink=auto"] : ["-Rp"];
  const env = { PATH: `/usr/bin:/bin:${host.path ?? ""}`, LC_ALL: "C" };
  const { failure } = await runTool({
    argv: ["cp", ...flags, "--", from, to],
    cwd: "/",
    env,
    signal,
  });
  if (failure) {
    throw new Error(`${from} could not be copied: ${failure}`);
  }
}
