import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { atEnd } from "./files.ts";
import { startMockModel } from "./mock-model.mjs";

/** A path under the folder that .ci/run installs its tools into. */
export function toolPath(...parts: string[]) {
  const folder = process.env.PROFFER_TEST_TOOLS;
  if (!folder) {
    throw new Error(
      "These tests need the tools that .ci/run installs. Set PROFFER_TEST_TOOLS to its folder.",
    );
  }
  return join(folder, ...parts);
}

export function requireLoopbackOnly() {
  if (Object.keys(networkInterfaces()).join() !== "lo") {
    throw new Error(
      "Real agents and act run only in a loopback-only network namespace, as in .ci/run.",
    );
  }
}

export async function mockModel(script: object) {
  requireLoopbackOnly();
  const model = await startMockModel(script);
  atEnd(model.close);
  return model;
}
