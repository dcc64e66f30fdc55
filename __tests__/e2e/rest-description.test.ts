import { expect, test } from "@jest/globals";
import { Ajv } from "ajv";
import { FAILED_JOBS, failedRun, onGitHub } from "../support/events.ts";
import { readJson } from "../support/files.ts";
import { TOKENS } from "../support/github.ts";
import { cli } from "../support/programs.ts";
import { toolPath } from "../support/tools.ts";

test("every REST call is one that GitHub's description has, with its parameters and body", async () => {
  const { change, github, service, start } = await onGitHub();
  github.jobs.push(...FAILED_JOBS);
  const pull = { pull_request: change.pull };
  const { outputs } = await start(
    "pull_request",
    pull,
    "--- a/a.txt\n+++ b/a.txt\n@@ -30,2 +30 @@\n-changed\n-line 31\n+better\n",
  );
  await start("pull_request", pull);
  await start("pull_request_review_comment", {
    ...pull,
    comment: github.lineComments.map((one) => ({ ...one, body: "Why?" }))[0],
  });
  await start("workflow_dispatch", {}, undefined, { issue: 3 });
  await start("workflow_run", failedRun(change.head));
  const name = outputs["artifact-name"];
  github.artifacts.push({ id: 1, name, zip: service.artifacts.get(name) });
  await cli(["inspect", "https://github.com/acme/widgets/actions/runs/100"], {
    env: { ...github.env, GH_TOKEN: TOKENS.read },
  });

  const { paths, components } = readJson(
    toolPath("agents/node_modules/@octokit/openapi/generated/api.github.com.json"),
  );
  const ajv = new Ajv({ strict: false });
  const called = new Set<string>();
  for (const { method, path, query, body } of github.requests.filter(
    (request) => request.path !== "/graphql",
  )) {
    const pattern = (template: string) =>
      new RegExp(
        `^${template.replace(/\{(?:owner|repo|username|archive_format)\}/g, "[^/]+").replace(/\{\w+\}/g, "\\d+")}$`,
      );
    const operation =
      paths[Object.keys(paths).find((template) => pattern(template).test(path))!][
        method.toLowerCase()
      ];
    called.add(operation.operationId);
    const parameters = (operation.parameters ?? []).map(
      (one: any) => (one.$ref ? components.parameters[one.$ref.split("/").at(-1)] : one).name,
    );
    expect(parameters).toEqual(expect.arrayContaining([...query.keys()]));
    if (!body) {
      continue;
    }
    const { schema } = operation.requestBody.content["application/json"];
    for (const object of [schema, schema.properties.comments?.items].filter(Boolean)) {
      object.additionalProperties = false;
    }
    expect([ajv.validate(schema, body), ajv.errors]).toEqual([true, null]);
  }
  expect([...called].sort()).toEqual([
    "actions/download-artifact",
    "actions/download-job-logs-for-workflow-run",
    "actions/list-jobs-for-workflow-run-attempt",
    "actions/list-workflow-run-artifacts",
    "issues/create-comment",
    "issues/get",
    "issues/list-comments",
    "issues/update-comment",
    "pulls/create-reply-for-review-comment",
    "pulls/create-review",
    "pulls/get",
    "pulls/list-files",
    "pulls/list-review-comments",
    "pulls/update-review-comment",
    "repos/get-collaborator-permission-level",
    "users/get-authenticated",
  ]);
});
