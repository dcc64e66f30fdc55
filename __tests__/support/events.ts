import { action, artifactService } from "./action.ts";
import { read, readJson } from "./files.ts";
import { newPullRequest, startGitHub, TOKENS } from "./github.ts";
import { answering } from "./programs.ts";

export const at = (minute: number) => `2026-05-01T10:${String(minute).padStart(2, "0")}:00Z`;

export const commentBy = (login: string, body: string, id: number, more = {}) => ({
  id,
  user: { login },
  body,
  created_at: at(id),
  updated_at: at(id),
  ...more,
});

export const ISSUE = {
  number: 3,
  title: "Title as asked",
  body: "Text as asked",
  updated_at: at(20),
};

export function failedRun(head: string, more = {}) {
  const repository = { full_name: "acme/widgets" };
  const run = {
    id: 55,
    run_attempt: 1,
    name: "CI",
    conclusion: "failure",
    head_sha: head,
    head_branch: "feature",
  };
  return {
    workflow_run: { ...run, head_repository: repository, pull_requests: [{ number: 7 }], ...more },
  };
}

export const FAILED_JOBS = [
  { id: 1, name: "lint", conclusion: "success", log: "All is well" },
  {
    id: 2,
    name: "unit",
    conclusion: "failure",
    steps: [{ name: "Run the tests", conclusion: "failure" }],
    log: [
      "##[group]Run npm ci",
      "installed",
      "##[group]Run npm test",
      "\u001b[31mAssertionError: 1 is not 2",
      "##[error]Process completed with exit code 1.",
      "Post job cleanup.",
    ]
      .map((line) => `2026-05-01T10:00:00.1234567Z ${line}\r\n`)
      .join(""),
  },
];

/** A repository on the stand-in, and a way to run the Action on an event of it. */
export async function onGitHub(change = newPullRequest()) {
  const [service, github] = [await artifactService(), await startGitHub(change)];
  let runId = 100;
  async function start(
    name: string,
    payload: object,
    answer = "The answer.",
    inputs = {},
    env = {},
  ) {
    const agent = ["sh", "-c", 'cat "$0"', answering(answer)[1], "{prompt-file}"];
    const ended = await action(
      { command: JSON.stringify(agent), comment: true, "github-token": TOKENS.write, ...inputs },
      {
        service,
        cwd: change.checkOut(),
        env: { ...github.env, GITHUB_RUN_ID: String(runId++), ...env },
        event: { name, payload: { sender: { login: "kim" }, ...payload } },
      },
    );
    const status = readJson(ended.outputs["evidence-dir"], "status.json");
    const brief = status.files["prompt.txt"]
      ? read(ended.outputs["evidence-dir"], "prompt.txt")
      : "";
    return { ...ended, status, brief };
  }
  return { change, github, service, start };
}

export const findingsBlock = (...findings: [line: number, message: string][]) =>
  `\`\`\`proffer-findings\n${JSON.stringify(findings.map(([line, message]) => ({ file: "a.txt", line, severity: "error", message })))}\n\`\`\``;

export const BETTER = "```diff\n--- a/a.txt\n+++ b/a.txt\n@@ -30 +30 @@\n-changed\n+better\n```\n";
