import { describe, expect, test } from "@jest/globals";
import { action, artifactService } from "../support/action.ts";
import { CAN_CONFINE, standIn } from "../support/programs.ts";

describe("mode: verify", () => {
  test("of the demo works without confinement, on any runner", async () => {
    const service = await artifactService();
    await action({ agent: "simulator", "artifact-name": "run" }, { service });
    const env = { PATH: standIn("bwrap", "exit 1").env.PATH, RUNNER_ENVIRONMENT: "self-hosted" };
    const step = await action({ mode: "verify", "artifact-name": "run" }, { service, env });
    expect(step.outputs).toMatchObject({ "exit-code": "0", "test-result": "fixed" });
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

test("publish takes the latest verification, even if its id is lower", async () => {
  const service = await artifactService({ idStep: -1 });
  await action({ agent: "simulator", "artifact-name": "run" }, { service });
  const verify = (test: string) =>
    action({ mode: "verify", "artifact-name": "run", test }, { service });
  await verify("false");
  await verify("true");
  const { outputs } = await action({ mode: "publish", "artifact-name": "run" }, { service });
  expect(outputs["test-result"]).toBe("still_passing");
});
