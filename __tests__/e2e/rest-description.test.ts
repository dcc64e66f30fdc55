import { expect, test } from "@jest/globals";
import { Ajv } from "ajv";
import { action, artifactService } from "../support/action.ts";
import { readJson } from "../support/files.ts";
import { newPullRequest, startGitHub, TOKENS } from "../support/github.ts";
import { answering } from "../support/programs.ts";
import { toolPath } from "../support/tools.ts";

test("every REST call is one that GitHub's description has, with its parameters and body", async () => {
  const change = newPullRequest();
  const [service, github] = [await artifactService(), await startGitHub(change)];
  const command = JSON.stringify(
    answering("--- a/a.txt\n+++ b/a.txt\n@@ -30,2 +30 @@\n-changed\n-line 31\n+better\n"),
  );
  for (const _ of [1, 2]) {
    await action(
      { command, pr: 7, comment: true, "github-token": TOKENS.write },
      { service, cwd: change.checkOut(), env: github.env },
    );
  }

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
        `^${template.replace(/\{(?:owner|repo)\}/g, "[^/]+").replace(/\{\w+\}/g, "\\d+")}$`,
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
    "issues/create-comment",
    "issues/list-comments",
    "issues/update-comment",
    "pulls/create-review",
    "pulls/get",
    "pulls/list-files",
    "pulls/list-reviews",
    "users/get-authenticated",
  ]);
});
