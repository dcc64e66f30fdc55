import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../base/errors.ts";
import { acceptanceCommand, createSyntheticRepository } from "../demo/synthetic.ts";
import type { Evidence } from "../evidence/reader.ts";
import { parseOptions, SYNTHETIC, type Inputs } from "../options/inputs.ts";
import type { RunRequest } from "../run/context.ts";
import { run } from "../run/pipeline.ts";
import { confinementAvailability } from "../sandbox/mounts.ts";
import { readBoard, type Board } from "../team/board.ts";
import { patrol } from "../team/patrol.ts";
import { scaffoldTeam } from "../team/scaffold.ts";
import { verify } from "../verify/verify-patch.ts";
import { decide } from "./decide.ts";
import { archiveTasks, newTask } from "./tasks.ts";

type DemoRequest = Pick<RunRequest, "inputs" | "out" | "signal" | "progress">;

/** Every patch here is Proffer's own text, so the demo may run it where confinement is not to be had. */
async function demoInputs(inputs: Inputs): Promise<Inputs> {
  const confine = "bubblewrap" in (await confinementAvailability()) ? "auto" : "off";
  return {
    agent: "simulator",
    seconds: inputs.case?.trim().toLowerCase() === "timeout" ? "2" : "60",
    confine,
    ...inputs,
  };
}

/** A run of the simulator on the synthetic repository, and the verification of its patch. */
export async function demo(request: DemoRequest): Promise<Evidence> {
  const inputs = await demoInputs(request.inputs);
  const evidence = await run({ ...request, inputs });
  if (evidence.status.patch.state !== "proposed") return evidence;
  return verify({
    folder: evidence.folder,
    repo: SYNTHETIC,
    confine: parseOptions(inputs).confine,
    seconds: 60,
    signal: request.signal,
  });
}

/** One request through PM, DEV, a person's accept, OPS, QA and the archive. `tell` narrates each step. */
export async function teamDemo(
  { out, signal, ...request }: DemoRequest,
  tell: (text: string, board: Board) => void,
): Promise<boolean> {
  if (existsSync(out)) throw new UserError(`The output folder ${out} already exists.`, "Name a new one.");
  const repo = join(out, "repo");
  const dir = join(repo, "docs/agents");
  mkdirSync(out, { recursive: true });
  await createSyntheticRepository(repo);
  scaffoldTeam(dir, {
    check: acceptanceCommand(),
    deploy: "echo 'Simulated deploy of:' && git log -1 --format=%H",
    health: "grep -c key tags.js",
  });
  const inputs = { ...(await demoInputs(request.inputs)), repo, dir };
  const options = parseOptions(inputs);
  const work = async (): Promise<Board> =>
    (await patrol({ inputs, options, out: join(out, "evidence"), signal, progress: { line: () => {} }, watch: false }))
      .board;

  const title = "Tags that differ only in letter case show up twice";
  await newTask(dir, {
    from: "ADMIN",
    to: "PM",
    title,
    body: "Please have the tag normaliser keep the contract in README.md.",
  });
  const planned = await work();
  tell(
    "A person asks PM. PM plans, DEV proposes a patch that passes the tests, and OPS waits for a decision:",
    planned,
  );
  const folder = planned.entries
    .find((entry) => entry.role?.kind === "code" && entry.succeeded)
    ?.report?.fields.get("evidence");
  if (!folder) return false;

  await decide({
    folder,
    decision: "accept",
    reason: "Simulated: the demo plays the person.",
    by: "demo (simulated)",
    unverified: false,
  });
  tell(
    "The demo plays the person and accepts. OPS deploys, QA tests the patched commit, and PM sums up:",
    await work(),
  );
  const { moved, kept } = await archiveTasks(dir, options["max-depth"], []);
  tell(`${moved.length} files go to ${join(dir, "log")}:`, readBoard(dir));
  return kept.length === 0;
}
