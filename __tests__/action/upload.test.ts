import { describe, expect, test } from "@jest/globals";
import { action, artifactService } from "../support/action.ts";
import { statusIn } from "../support/artifacts.ts";

describe("the upload", () => {
  const simulated = { agent: "simulator", "artifact-name": "run" };

  test.concurrent.each([
    ["a name that is taken", { existing: ["run"] }],
    ["a reset", { failFirst: 1, failWith: "reset" }],
    ["a reset at the very end", { failFirst: 1, failOn: "FinalizeArtifact", failWith: "reset" }],
    ["a hang", { failFirst: 1, failWith: "hang" }],
  ])("goes on under a new name after %s", async (_, faults) => {
    const service = await artifactService(faults);
    const { code, outputs } = await action({ ...simulated, "upload-seconds": 9 }, { service });
    expect([code, statusIn(service, outputs["artifact-name"]).verdict]).toEqual([
      0,
      "review_ready",
    ]);
    expect(outputs["artifact-name"]).toMatch(/^run-\w{8}$/);
  });

  test.concurrent("counts a slow try that finishes after the next has begun", async () => {
    const service = await artifactService({ delayMs: 1200 });
    expect(
      (await action({ ...simulated, "upload-seconds": 12 }, { service })).outputs,
    ).toMatchObject({
      "exit-code": "0",
      "artifact-name": "run",
    });
  });

  test.concurrent.each([
    [{}, 1],
    [{ "on-upload-failure": "warn" }, 0],
    [{ case: "failure" }, 21],
  ])("with full storage, %j gives %i", async (inputs, code) => {
    const service = await artifactService({ failFirst: Infinity, failWith: "quota" });
    const step = await action({ ...simulated, ...inputs }, { service });
    expect([
      step.code,
      step.outputs["exit-code"],
      step.outputs["artifact-id"],
      service.requests.length,
    ]).toEqual([code, String(code), "", 1]);
    expect(step.summary).toContain(step.outputs["evidence-dir"]);
  });

  test.concurrent("ends at its deadline, and the post step makes up for it", async () => {
    const service = await artifactService({ failFirst: 3, failWith: "hang" });
    const step = await action({ ...simulated, "upload-seconds": 6 }, { service });
    expect([step.code, step.outputs.verdict]).toEqual([1, "review_ready"]);
    await step.post();
    expect(statusIn(service, "run").verdict).toBe("review_ready");
  });

  test("has a name of its own for each use, and a short retention", async () => {
    const service = await artifactService();
    await Promise.all([1, 2].map(() => action({ agent: "simulator" }, { service })));
    const created = service.requests.filter((request) => request.operation === "CreateArtifact");
    expect([created.length, service.artifacts.size]).toEqual([2, 2]);
    expect(Math.round((Date.parse(created[0].body.expires_at) - Date.now()) / 86_400_000)).toBe(7);
  });
});
