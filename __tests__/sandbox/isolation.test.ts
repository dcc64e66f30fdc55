import { describe, expect, test } from "@jest/globals";
import { decideIsolation } from "../../src/sandbox/isolation.ts";
import { cursorInputs, OK } from "../support/agents.ts";
import { newRepo } from "../support/files.ts";
import { cli, run, standIn } from "../support/programs.ts";

describe("without bubblewrap", () => {
  const broken = (agent: string) =>
    standIn(agent, OK, { bwrap: "#!/bin/sh\necho 'bwrap: no permission' >&2; exit 1\n" });

  test.each([
    [
      "cursor",
      "auto",
      {
        wrapper_exit: 0,
        confinement: { active: false, detail: expect.stringMatching(/no permission|Linux/) },
      },
    ],
    ["cursor", "required", { wrapper_exit: 24, reason: "confinement_unavailable" }],
    ["codex", "auto", { wrapper_exit: 24, reason: "confinement_unavailable" }],
  ])("%s with confine %s", async (agent, confine, expected) => {
    expect(
      (
        await run(
          cursorInputs({ agent, confine }),
          [],
          broken(agent === "cursor" ? "cursor-agent" : agent),
        )
      ).status,
    ).toMatchObject(expected);
  });

  test("doctor names each failing line with its fix, and shows no key", async () => {
    const { env } = broken("codex");
    const { code, stdout } = await cli(["doctor", "--agent", "codex"], { cwd: newRepo(), env });
    expect(code).toBe(24);
    expect(stdout).toMatch(/ok +git.*ok +agent.*warn +version.*ok +key.*FAIL +confinement.*Fix: /s);
    expect(stdout).not.toContain(env.CODEX_API_KEY);
    expect((await cli(["doctor"], { cwd: newRepo() })).stdout).toMatch(
      /FAIL +agent.*Fix.*FAIL +key.*Fix/s,
    );
    expect((await cli(["doctor"], { cwd: newRepo(), env: broken("cursor-agent").env })).code).toBe(
      0,
    );
  });
});

const CONFINED = { kind: "confined", bubblewrap: "/bin/bwrap" };
const UNAVAILABLE = { kind: "unavailable", problem: "it is missing", fix: "Install it." };
const OFF = { kind: "off" };

test.each<[any, string, any, string]>([
  ["auto", "model_code", CONFINED, "runs"],
  ["required", "fork_beside_tokens", CONFINED, "runs"],
  ["auto", "none", UNAVAILABLE, "runs"],
  ["required", "none", UNAVAILABLE, "confinement_unavailable"],
  ["auto", "agent_shell", UNAVAILABLE, "confinement_unavailable"],
  ["auto", "command", UNAVAILABLE, "confinement_unavailable"],
  ["off", "command", OFF, "runs"],
  ["auto", "fork_beside_tokens", UNAVAILABLE, "confinement_unavailable"],
  ["auto", "model_code", UNAVAILABLE, "asks"],
  ["required", "model_code", UNAVAILABLE, "confinement_unavailable"],
  ["off", "agent_shell", OFF, "runs"],
  ["off", "model_code", OFF, "runs"],
  ["off", "fork_beside_tokens", OFF, "untrusted_source"],
])("confine %s, with the risk %s, on %j: %s", (mode, kind, possible, expected) => {
  const { refusal, consentSuffices } = decideIsolation(mode, possible, { kind } as any);
  expect(consentSuffices ? "asks" : (refusal?.reason ?? "runs")).toBe(expected);
});
