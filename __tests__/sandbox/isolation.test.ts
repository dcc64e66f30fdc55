import { describe, expect, test } from "@jest/globals";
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
