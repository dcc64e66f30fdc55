import { expect, test } from "@jest/globals";
import { apiOf } from "../../src/github/client.ts";

test.each([
  ["https://github.com", "https://api.github.com"],
  ["https://acme.ghe.com", "https://api.acme.ghe.com"],
  ["https://git.example.test:8443/", "https://git.example.test:8443/api/v3"],
])("the API of %s is %s", (server, api) => {
  expect(apiOf(server)).toBe(api);
});
