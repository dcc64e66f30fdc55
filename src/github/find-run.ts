import { locateRun } from "../evidence/locate.ts";
import { parseRunAddress } from "./run-address.ts";

/** The evidence folder for RUN, which is a folder, a zip, or an address on GitHub. */
export async function findRun(run: string, signal: AbortSignal): Promise<string> {
  const address = parseRunAddress(run);
  if (!address) {
    return locateRun(run);
  }
  const { downloadRun } = await import("./download-run.ts");
  return downloadRun(address, signal);
}
