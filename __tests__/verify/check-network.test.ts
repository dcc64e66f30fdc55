import { describe, expect, test } from "@jest/globals";
import { commit, git, newRepo, read, readJson, writeFiles, type Files } from "../support/files.ts";
import { answering, CAN_CONFINE, cli, run } from "../support/programs.ts";
import { change, proposal } from "../support/proposals.ts";
import { startProxy, startServer } from "../support/servers.ts";

const CHECK = "grep -q right value";
const MEND = change("value", "wrong", "right");
const addCode = (code: string) => MEND + change("code.sh", ":", code);

async function verified(diff: string, files: Files, flags: string[], env = {}) {
  const { repo, out } = await proposal(diff, { "code.sh": ":\n", ...files });
  const { code } = await cli(["verify", out, "--repo", repo, ...flags], { env });
  return { code, out, ...readJson(out, "verification.json") };
}

async function internet() {
  const service = await startServer();
  const { env } = await startProxy(service.port);
  const reached = () => service.requests.map(({ headers, url }) => headers.host! + url);
  return { env, reached };
}

/** node:test cases: one for `value`, and `query` as a second. */
const suiteWith = (query: string) => ({
  "a.test.js": `const test = require("node:test"), assert = require("node:assert"), fs = require("node:fs");
    test("value", () => assert.match(fs.readFileSync("value", "utf8"), /right/));
    test("query", async (t) => { ${query} });`,
});
const connectTo = (port: number | string) =>
  `await new Promise((resolve, reject) => { const s = require("node:net").connect(${port}, "127.0.0.1", () => resolve(s.destroy())).on("error", reject); })`;

(CAN_CONFINE ? describe : describe.skip)("patched code", () => {
  test.concurrent(
    "reaches the hosts that the same command reached without the patch, and no others",
    async () => {
      const { env, reached } = await internet();
      const diff = addCode(
        "curl -s registry.test/from-test; curl -s stranger.test/; curl -sf api.test/patched",
      );
      const flags = [
        "--setup",
        "curl -sf registry.test/$(cat value)",
        "--test",
        `curl -sf api.test/; sh code.sh; ${CHECK}`,
      ];
      const { result, runs } = await verified(diff, {}, flags, env);
      expect(result).toBe("fixed");
      expect(new Set(reached())).toEqual(
        new Set(["registry.test/wrong", "registry.test/right", "api.test/", "api.test/patched"]),
      );
      expect(runs.find(({ name }: any) => name === "after")).toMatchObject({
        network: "limited",
        hosts: [
          { allowed: true, count: 2 },
          { host: "registry.test:80", allowed: false },
          { host: "stranger.test:80", allowed: false },
        ],
      });
    },
  );

  test.concurrent.each([
    [[], "inconclusive"],
    [["--test-network", "new.test"], "fixed"],
    [["--test-network", "open"], "fixed"],
  ])("that needs a new host is, with %j, %s", async (flags, expected) => {
    const { env } = await internet();
    const { result, cause } = await verified(
      addCode("curl -sf new.test"),
      {},
      ["--test", `sh code.sh; ${CHECK}`, ...flags],
      env,
    );
    expect(result).toBe(expected);
    expect(/add new\.test:80 to `test-network`/.test(cause)).toBe(expected === "inconclusive");
  });

  test.concurrent("has no host with `none`, and nor has the old code", async () => {
    const { env, reached } = await internet();
    const { result } = await verified(
      MEND,
      {},
      ["--test", `curl -sf api.test; ${CHECK}`, "--test-network", "none"],
      env,
    );
    expect([result, reached()]).toEqual(["inconclusive", []]);
  });

  test.concurrent("keeps a loopback of its own, and never learns the machine's", async () => {
    const service = await startServer();
    const own = `node -e 'const s = http.createServer((q, r) => r.end()).listen(0, () => child_process.exec("curl -sf 0.0.0.0:" + s.address().port, (error) => process.exit(error ? 1 : 0)))'`;
    const calls = `curl -s ${service.url}/$(cat value) || :; curl -s --noproxy '' ${service.url}/$(cat value) || :`;
    const { result } = await verified(MEND, {}, ["--test", `${own}; ${calls}; ${CHECK}`]);
    expect([result, service.requests.map(({ url }) => url)]).toEqual([
      "fixed",
      ["/wrong", "/wrong"],
    ]);
  });

  test.concurrent.each([
    ["says why", (port: number) => connectTo(port)],
    [
      "does not say why",
      (port: number) => `try { ${connectTo(port)} } catch { assert.fail("no rows"); }`,
    ],
    [
      "is mended by the patch",
      (port: number) =>
        `${connectTo(port)}; assert.match(fs.readFileSync("value", "utf8"), /right/)`,
    ],
  ])(
    "with a test that needs the job's database and %s is inconclusive until that is named",
    async (_, query) => {
      const { port } = await startServer();
      const [files, flags] = [suiteWith(query(port)), ["--test", "node --test"]];
      expect(await verified(MEND, files, flags)).toMatchObject({
        code: 24,
        result: "inconclusive",
        cause: expect.stringMatching(/query.*`test-network`/),
        tests: { broken: [], flaky: [] },
      });
      expect(
        (await verified(MEND, files, [...flags, "--test-network", `localhost:${port}`])).result,
      ).toBe("fixed");
    },
  );

  test.concurrent(
    "with a test that skips itself offline is fixed, and says what was not tested",
    async () => {
      const { port } = await startServer();
      const files = suiteWith(`try { ${connectTo(port)} } catch { t.skip(); }`);
      expect(await verified(MEND, files, ["--test", "node --test"])).toMatchObject({
        result: "fixed",
        cause: expect.stringContaining("query"),
      });
    },
  );

  test.concurrent(
    "that really breaks a test is broke, whatever else needs the network",
    async () => {
      const { port } = await startServer();
      const files = { ...suiteWith(connectTo(port)), value: "right\n" };
      const { result, tests } = await verified(change("value", "right", "wrong"), files, [
        "--test",
        "node --test",
      ]);
      expect([result, tests.broken]).toEqual(["broke", [expect.stringMatching(/value$/)]]);
    },
  );

  test.concurrent.each([
    "FileNotFoundError: [Errno 2]",
    "ModuleNotFoundError: x",
    'Could not resolve "./util"',
  ])("that fails with %s is broke", async (message) => {
    const { result } = await verified(change("code.sh", ":", `echo '${message}'; false`), {}, [
      "--test",
      "sh code.sh",
    ]);
    expect(result).toBe("broke");
  });

  test.concurrent.each([[[]], [["--test-network", "none"]]])(
    "is broke beside a refused call that the old code does without, with %j",
    async (flags) => {
      const { url } = await startServer();
      const command = `curl -s --noproxy '' ${url} || :; ${CHECK}`;
      const { result } = await verified(change("value", "right", "wrong"), { value: "right\n" }, [
        "--test",
        command,
        ...flags,
      ]);
      expect(result).toBe("broke");
    },
  );

  test.concurrent("that no longer starts its own server is broke", async () => {
    const files =
      suiteWith(`const s = require("node:net").createServer().listen(0); const { port } = s.address(); s.unref();
      if (fs.readFileSync("code.sh", "utf8").includes("close")) s.close();
      ${connectTo("port")}`);
    expect((await verified(addCode("close"), files, ["--test", "node --test"])).result).toBe(
      "broke",
    );
  });

  test.concurrent(
    "whose setup needs a registry on the machine is inconclusive, even if it fails in silence",
    async () => {
      const { url } = await startServer();
      const { result, cause } = await verified(MEND, {}, [
        "--setup",
        `curl -sf ${url}`,
        "--test",
        CHECK,
      ]);
      expect([result, cause]).toEqual(["inconclusive", expect.stringContaining("`test-network`")]);
    },
  );

  test.concurrent(
    "gets no proxy variable where the project mocks HTTP in its own process",
    async () => {
      const flags = ["--test", `echo "[$HTTP_PROXY]"; ${CHECK}`];
      const mocking = await verified(
        MEND,
        { "package.json": '{ "devDependencies": { "nock": "14" } }' },
        flags,
      );
      const plain = await verified(MEND, { "package.json": "{}" }, flags);
      expect(read(mocking.out, "verification/before.log")).toBe("[]\n");
      expect(read(plain.out, "verification/before.log")).toMatch(/^\[http:/);
    },
  );

  test.concurrent.each([
    ["is marked as a fork's", { from_fork: true }],
    [
      "is a pull request in the first release's evidence",
      { from_fork: undefined, pull_request: 7 },
    ],
  ])(
    "includes a commit that %s, whose hosts are learned from the merge base",
    async (_, source) => {
      const { env, reached } = await internet();
      const repo = newRepo({ value: "wrong\n", "install.sh": "curl -sf registry.test/\n" });
      git(repo, "checkout", "-qb", "fork");
      commit(repo, { "install.sh": "curl -s stranger.test/; curl -sf registry.test/fork\n" });
      const { out, status } = await run(
        { repo, base: "main" },
        answering(`\`\`\`diff\n${MEND}\`\`\``),
      );
      writeFiles(out, {
        "status.json": JSON.stringify({ ...status, source: { ...status.source, ...source } }),
      });
      await cli(["verify", out, "--repo", repo, "--setup", "sh install.sh", "--test", CHECK], {
        env,
      });
      expect(readJson(out, "verification.json").result).toBe("fixed");
      expect(new Set(reached())).toEqual(new Set(["registry.test/", "registry.test/fork"]));
    },
  );
});
