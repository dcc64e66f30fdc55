import { cpSync } from "node:fs";
import { join } from "node:path";
import { artifactService } from "./action.ts";
import { newFolder, PROJECT, read, writeFiles } from "./files.ts";
import { start, SYSTEM_PATH } from "./programs.ts";
import { requireLoopbackOnly, toolPath } from "./tools.ts";

export function readmeWorkflow() {
  return /```yaml\n(.*?)```/s.exec(read(PROJECT, "README.md"))![1];
}

/** Only what a release holds, since act copies the whole folder for each step. */
export function releasedAction(folder = newFolder()) {
  for (const part of ["dist", "action.yml"]) {
    cpSync(join(PROJECT, part), join(folder, part), { recursive: true });
  }
  return folder;
}

export interface ActRun {
  workflow: string;
  cwd: string;
  event?: string;
  payload?: object;
  flags?: string[];
  /** Folders to put on PATH. */
  path?: string[];
  env?: Record<string, string>;
}

/** Runs a workflow, as written, under act with the artifact stand-in. */
export async function startAct({
  workflow,
  cwd,
  event = "workflow_dispatch",
  payload,
  flags = [],
  path = [],
  env = {},
}: ActRun) {
  requireLoopbackOnly();
  const service = await artifactService();
  const files = writeFiles(newFolder(), {
    "workflow.yml": workflow,
    "event.json": JSON.stringify(payload ?? {}),
  });
  const secrets = [
    "CURSOR_API_KEY",
    "ANTHROPIC_API_KEY",
    "CODEX_API_KEY",
    "GEMINI_API_KEY",
  ].flatMap((name) => ["-s", `${name}=dummy-key`]);
  const argv = [
    [
      toolPath("tools/bin/act"),
      event,
      "--json",
      "-W",
      join(files, "workflow.yml"),
      "-P",
      "ubuntu-latest=-self-hosted",
    ],
    [
      "--no-cache-server",
      "--container-daemon-socket",
      "-",
      "--local-repository",
      `OWNER/proffer@v1=${releasedAction()}`,
    ],
    payload ? ["-e", join(files, "event.json")] : [],
    Object.entries({ GITHUB_REPOSITORY: "acme/widgets", ...env }).flatMap((variable) => [
      "--env",
      variable.join("="),
    ]),
    secrets,
    flags,
  ].flat();
  const { child, done } = start(argv, {
    cwd,
    env: { PATH: [...path, SYSTEM_PATH].join(":"), ACT_DISABLE_VERSION_CHECK: "1", ...service.env },
  });
  const finished = done.then(({ code, stdout, stderr }) => {
    const lines = (stdout + stderr)
      .split("\n")
      .flatMap((line) => (line.startsWith("{") ? [JSON.parse(line)] : [{ msg: line }]));
    const statuses = [...service.artifacts.keys()].flatMap((name) => {
      const entries = service.files(name);
      return entries.has("status.json")
        ? [
            {
              ...JSON.parse(entries.get("status.json")!.toString()),
              name,
              entries: [...entries.keys()],
            },
          ]
        : [];
    });
    return { code, log: lines.map(({ msg }) => String(msg).trim()).join("\n"), statuses, service };
  });
  return { child, finished };
}

export async function act(run: ActRun) {
  return (await startAct(run)).finished;
}
