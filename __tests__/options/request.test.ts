import { expect, test } from "@jest/globals";
import { ADAPTERS } from "../../src/agents/index.ts";
import { ALL_INPUTS } from "../../src/options/inputs.ts";
import { parseInputs } from "../../src/options/request.ts";
import { saveRequest } from "../../src/options/saved-request.ts";
import fc from "fast-check";

test.each<[object, object]>([
  [
    {},
    {
      agent: { name: "cursor", format: "stream-json" },
      source: { repo: "." },
      limits: { seconds: 900 },
    },
  ],
  [
    { command: "my 'own agent'" },
    { agent: { name: "command", command: ["my", "own agent"], format: "json" } },
  ],
  [{ agent: " Simulator " }, { source: { repo: "synthetic" } }],
  [{ agent: "simulator", mode: "patrol" }, { source: { repo: "." } }],
  [
    { "max-output": "1.5 KiB", pr: "#12", trust: "TRUE" },
    { limits: { maxOutput: 1536 }, source: { pullNumber: 12 }, permissions: { trust: true } },
  ],
  [{ paths: "a, {b,c}\r\n# no\r\n!d" }, { permissions: { paths: ["a", "{b,c}", "!d"] } }],
])("reads %j", (raw, request) => {
  expect(parseInputs(raw, ADAPTERS)).toMatchObject({ request, problems: [] });
});

test.each<[object, (string | undefined)[]]>([
  [{ agent: "copilot", command: "x", partial: "true" }, ["agent"]],
  [{ retries: "11", seconds: "0" }, ["seconds", "retries"]],
  [{ env: "HOME=/" }, ["env"]],
  [{ base: "main", pr: "1" }, [undefined]],
])("names the inputs at fault in %j", (raw, inputs) => {
  expect(parseInputs(raw, ADAPTERS).problems.map(({ input }) => input)).toEqual(inputs);
});

test("any text gives a value or a problem, and a problem never quotes a secret", () => {
  fc.assert(
    fc.property(fc.constantFrom(...ALL_INPUTS), fc.string({ unit: "binary" }), (input, text) => {
      const { request, problems } = parseInputs({ [input.name]: `${text}\0marker` }, ADAPTERS);
      const value = (request as any)[input.group][input.field];
      expect(value !== undefined || problems.length > 0).toBe(true);
      expect(!!input.secret && JSON.stringify(problems).includes("marker")).toBe(false);
    }),
  );
});

test("the saved request has a field for every input but the keys, and no value of `env`", () => {
  const raw = { "api-key": "hidden-1", "github-token": "hidden-2", env: "NAME=hidden-3" };
  const saved = saveRequest(parseInputs(raw, ADAPTERS).request);
  const unsaved = ALL_INPUTS.filter(({ name }) => !(name.replaceAll("-", "_") in saved));
  expect(unsaved.map(({ name }) => name)).toEqual(["api-key", "github-token"]);
  expect(saved.env).toEqual(["NAME"]);
  expect(JSON.stringify(saved)).not.toContain("hidden");
});
