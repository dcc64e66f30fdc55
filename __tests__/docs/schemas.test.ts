// What Proffer stores agrees with the published schemas.
import { basename, dirname, join } from "node:path";
import { expect, test } from "@jest/globals";
import { Ajv2020 } from "ajv/dist/2020.js";
import { parse } from "yaml";
import { newFolder, PROJECT, readJson, snapshot } from "../support/files.ts";
import { cli } from "../support/programs.ts";
import { editingTeam, patchesIn } from "../support/teams.ts";

function problemsWith(name: string, value: unknown, more = {}) {
  const schema = readJson(PROJECT, "docs/schemas", `${name}.schema.json`);
  const validate = new Ajv2020({ allErrors: true }).compile({ ...schema, ...more });
  return validate(value) ? [] : validate.errors;
}

test("every record of a run has a schema, and fits it", async () => {
  const out = join(newFolder(), "out");
  await cli(["demo", "--team", "--out", "out"], { cwd: dirname(out) });
  const records = Object.entries(snapshot(join(out, "evidence"))).filter(([path]) => path.endsWith(".json"));
  const kinds = records.map(([path]) => basename(path, ".json"));
  expect(new Set(kinds)).toEqual(new Set(["status", "verification", "decision", "checks"]));
  expect(records.flatMap(([, text], at) => problemsWith(kinds[at], JSON.parse(text)))).toEqual([]);
});

test("the schema of a team's files names every field that Proffer writes", async () => {
  const { repo, ask, patrol, decide } = await editingTeam();
  await ask("ADD a 2 fault");
  await decide(patchesIn(await patrol())[0].id);
  await decide(patchesIn(await patrol())[1].id);
  await patrol();
  const heads = Object.values(snapshot(join(repo, "docs/agents")))
    .flatMap((text) => /^---\n(.*?)\n---\n/s.exec(text)?.[1] ?? [])
    .map((head) => parse(head, { schema: "failsafe" }));
  expect(heads.map(({ type }) => type)).toEqual(expect.arrayContaining(["task", "report", "issue"]));
  expect(heads.flatMap((head) => problemsWith("team-file", head, { additionalProperties: false }))).toEqual([]);
});
