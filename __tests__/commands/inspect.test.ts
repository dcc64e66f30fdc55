import { renameSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { cloneOf, readJson, snapshot, writeFiles } from "../support/files.ts";
import { cli } from "../support/programs.ts";
import { CONFINE, proposal, zipOf } from "../support/proposals.ts";

describe("inspect", () => {
  test("a zip is unpacked once beside itself, and verify and decide go on in that folder", async () => {
    const { repo, out } = await proposal();
    const zip = zipOf(snapshot(out, "latin1"));
    expect(
      (await cli(["verify", zip, "--repo", cloneOf(repo), "--test", "true", ...CONFINE])).code,
    ).toBe(0);
    expect((await cli(["decide", zip, "accept", "--reason", "Good."])).code).toBe(0);
    expect(JSON.parse((await cli(["inspect", zip, "--json"])).stdout)).toMatchObject({
      folder: zip.slice(0, -4),
      verdict: "review_ready",
      decision: { reason: "Good." },
    });

    renameSync(zipOf(snapshot((await proposal()).out, "latin1")), zip);
    expect(await cli(["inspect", zip])).toMatchObject({
      code: 24,
      stderr: expect.stringContaining("does not hold the run"),
    });
  });

  test.each(["../escaped", "/tmp/escaped", "a\\..\\..\\escaped"])(
    "a zip with the entry %s is refused whole",
    async (name) => {
      const zip = zipOf({ ...snapshot((await proposal()).out, "latin1"), [name]: "x" });
      expect((await cli(["inspect", zip])).code).toBe(24);
      expect(Object.keys(snapshot(join(zip, "..")))).toEqual(["run.zip"]);
    },
  );

  test.each<[string, (status: any) => object]>([
    ["answer.txt differs", () => ({ "answer.txt": "Forged." })],
    ["stdout.raw is missing", () => ({ "stdout.raw": null })],
    ["workspace.diff was added", () => ({ "workspace.diff": "x" })],
    [
      "contradicts itself",
      (status) => ({ "status.json": JSON.stringify({ ...status, wrapper_exit: 21 }) }),
    ],
    [
      "Judged again",
      (status) => ({
        "status.json": JSON.stringify({ ...status, agent: { ...status.agent, name: "codex" } }),
      }),
    ],
    [
      "Upgrade Proffer",
      (status) => ({ "status.json": JSON.stringify({ ...status, schema_version: 99 }) }),
    ],
  ])("notices: %s", async (message, tamper) => {
    const { out } = await proposal();
    writeFiles(out, tamper(readJson(out, "status.json")) as any);
    expect(await cli(["inspect", out])).toMatchObject({
      code: 24,
      stderr: expect.stringContaining(message),
    });
  });
});
