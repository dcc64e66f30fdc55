import { expect, test } from "@jest/globals";
import { readJson } from "../support/files.ts";
import { cli, collect, preloading, run, shell } from "../support/programs.ts";

/**
 * Neither system is at hand, so the one behaviour that matters is put into Node before Proffer
 * starts.
 */
function pretending(code: string) {
  return { env: preloading(code) };
}

test("where the platform is Windows a run is a clear 24, and evidence can still be read", async () => {
  const windows = pretending('Object.defineProperty(process, "platform", { value: "win32" })');
  const { out, status } = await run({ agent: "simulator" }, [], windows);
  expect(status).toMatchObject({
    wrapper_exit: 24,
    reason: "unsupported_platform",
    detail: expect.stringContaining("WSL"),
  });
  expect((await cli(["decide", out, "redo", "--reason", "Use WSL."], windows)).code).toBe(0);
  expect(readJson(out, "decision.json").decision).toBe("redo");
});

test("EPERM from signalling a group does not cost the verdict", async () => {
  const macos = pretending(`const kill = process.kill;
    process.kill = (pid, signal) => { if (pid < 0) throw Object.assign(new Error("kill EPERM"), { code: "EPERM" }); return kill(pid, signal); };`);
  expect((await collect({}, shell("sleep 60 & ok"), macos)).status).toMatchObject({
    wrapper_exit: 0,
    warnings: [],
  });
});
