import { describe, expect, test } from "@jest/globals";
import { action, artifactService } from "../support/action.ts";
import { CAN_CONFINE, standIn } from "../support/programs.ts";

describe("mode: verify", () => {
  test.each([
    ["github-hosted", { "exit-code": "0", "test-result": "fixed" }],
    ["self-hosted", { "exit-code": "24", reason: "confinement_unavailable" }],
  ])("without confinement on a %s runner gives %j", async (RUNNER_ENVIRONMENT, outputs) => {
    const service = await artifactService();
    await action({ agent: "simulator", "artifact-name": "run" }, { service });
    const env = { PATH: standIn("bwrap", "exit 1").env.PATH, RUNNER_ENVIRONMENT };
    const step = await action({ mode: "verify", "artifact-name": "run" }, { service, env });
    expect(step.outputs).toMatchObject(outputs);
  });

  test.each([
    ["success", 0, "fixed"],
    ["wrong-fix", 1, "broke"],
    ["no-patch", 0, "no_patch"],
  ])("of the case %s", async (name, code, testResult) => {
    const service = await artifactService();
    await action({ agent: "simulator", case: name, "artifact-name": "run" }, { service });
    const step = await action({ mode: "verify", "artifact-name": "run" }, { service });
    expect([step.code, step.outputs["test-result"], step.outputs["artifact-name"]]).toEqual([
      code,
      testResult,
      "run-verified",
    ]);
    expect(
      JSON.parse(service.files("run-verified").get("verification.json")!.toString()),
    ).toMatchObject({
      result: testResult,
      confined: CAN_CONFINE && name !== "no-patch",
    });
  });
});
