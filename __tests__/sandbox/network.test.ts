import { mkdirSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import { hosts } from "../../src/options/value-types.ts";
import { isLocalRoute } from "../../src/sandbox/network/proxy.ts";
import { proxyFor } from "../../src/sandbox/network/user-proxy.ts";
import { cursorInputs, OK, RECORD } from "../support/agents.ts";
import { newFolder, newRepo, read, readJson } from "../support/files.ts";
import { CAN_CONFINE, reporting, run, standIn } from "../support/programs.ts";
import { newAuthority, startProxy, startServer } from "../support/servers.ts";
import fc from "fast-check";

const codesOf = (...urls: string[]) =>
  reporting(`for url in ${urls.join(" ")}; do curl -so /dev/null -w '%{http_code} ' $url; done`);

(CAN_CONFINE ? describe : describe.skip)("a command's network", () => {
  test.concurrent.each([
    ["", "200 200 "],
    ["open", "200 200 "],
    ["none", "000 000 "],
    ["localhost:FIRST", "200 000 "],
  ])("with %j, two services of the job answer %j", async (network, expected) => {
    const [first, second] = [await startServer(), await startServer()];
    const inputs = { repo: newRepo(), network: network.replace("FIRST", String(first.port)) };
    const { out } = await run(inputs, codesOf(`http://localhost:${first.port}`, second.url));
    expect(read(out, "answer.txt")).toBe(expected);
  });

  test.concurrent("a list narrows it to those hosts, by way of the user's proxy", async () => {
    const proxy = await startProxy((await startServer()).port);
    const urls = [
      "api.test",
      "API.test:8080",
      "x.api.test",
      "a.cdn.test",
      "cdn.test",
      "acdn.test",
      "one.test:81",
      "one.test",
    ];
    const { out, status, stdout } = await run(
      { repo: newRepo(), network: "API.test\r\n*.cdn.test, http://one.test:81/" },
      codesOf(...urls),
      { env: proxy.env },
    );
    expect(read(out, "answer.txt")).toBe("200 200 403 200 403 403 200 403 ");
    expect(proxy.asked).toHaveLength(4);
    expect(status.network.allowed).toEqual(["api.test", "*.cdn.test", "one.test:81"]);
    expect(stdout).toMatch(/Hosts refused +x\.api\.test:80, cdn\.test:80/);
  });

  test.concurrent(
    "a large download arrives whole through the tunnel, with a long temporary folder",
    async () => {
      const authority = newAuthority("files.test");
      const service = await startServer(
        (response) => response.end(Buffer.alloc(20e6)),
        authority.tls,
      );
      const { env } = await startProxy(service.port);
      const TMPDIR = `${newFolder()}/${"long".repeat(40)}`;
      mkdirSync(TMPDIR);
      const { out } = await run(
        { repo: newRepo(), network: "files.test" },
        reporting("curl -s https://files.test | wc -c"),
        {
          env: { ...env, TMPDIR, SSL_CERT_FILE: authority.file },
        },
      );
      expect(read(out, "answer.txt")).toBe("20000000\n");
    },
  );

  test.concurrent("a wildcard leads to nothing on the machine itself", async () => {
    const service = await startServer();
    const { env } = await startProxy(service.port);
    const script = `curl -s --noproxy '' http://a.localhost:${service.port}`;
    const { out } = await run({ repo: newRepo(), network: "*.localhost" }, reporting(script), {
      env,
    });
    expect([read(out, "answer.txt"), service.requests]).toEqual([
      expect.stringContaining("refused"),
      [],
    ]);
  });
});

test("a list without confinement is refused, not ignored", async () => {
  const { status } = await run({ repo: newRepo(), network: "none", confine: "off" }, ["true"]);
  expect(status).toMatchObject({
    wrapper_exit: 24,
    reason: "confinement_unavailable",
    process_exit: null,
  });
});

test.each([
  [{ HTTPS_PROXY: "http://127.0.0.1:9" }, true],
  [{}, false],
])("Cursor with %j is set up for a proxy: %s", async (proxy, expected) => {
  const { folder, env } = standIn("cursor-agent", `${RECORD}; ${OK}`);
  await run(cursorInputs(), [], { env: { ...env, ...proxy } });
  const { network } = readJson(folder, "home/.cursor/cli-config.json");
  expect([
    read(folder, "env").includes("NODE_USE_ENV_PROXY=1"),
    !!network?.useHttp1ForAgent,
  ]).toEqual([expected, expected]);
});

test.each([
  [
    "\ufeff# Hosts\r\n\r\nExample.COM.\r\nhttps://a.test:8443/ # ours\r\n",
    ["example.com", "a.test:8443"],
  ],
  ["OPEN", ["open"]],
  ["[::1]:5432", ["[::1]:5432"]],
  ...[
    "open\na.test",
    "localhost",
    "localhost:80",
    "a.test/path",
    "*",
    "a.*.test",
    "a.test:99999",
    "u@a.test",
  ].map((text) => [text, undefined]),
] as [string, unknown][])("the list %j is %j", (text, expected) => {
  expect(hosts.read(text)).toEqual(expected);
});

test("a list that was read reads the same again", () => {
  const text = fc
    .array(
      fc.constantFrom("a", "B", ".", "*", ":", "80", "\n", ",", "[::2]", "http://", "/", "none"),
    )
    .map((parts) => parts.join(""));
  fc.assert(
    fc.property(text, (written) => {
      const list = hosts.read(written) ?? [];
      expect(hosts.read(list.join("\n"))).toEqual(list);
    }),
  );
});

test.each([
  ["*", "a.test", true],
  [".test", "a.test", true],
  ["b.test, A.test", "x.a.test", true],
  ["a.test", "ba.test", false],
  ["a.test:443", "a.test", true],
  ["a.test:80", "a.test", false],
  ["10.0.0.0/8", "10.1.2.3", true],
  ["10.0.0.0/8", "11.1.2.3", false],
  ["::1", "::1", true],
  ["", "a.test", false],
])("NO_PROXY=%j exempts %s: %s", (NO_PROXY, host, expected) => {
  expect(!proxyFor({ HTTPS_PROXY: "proxy.test:1", NO_PROXY }, { host, port: 443 }, true)).toBe(
    expected,
  );
});

test.each([
  ["127.8.0.1", true],
  ["0.0.0.0", true],
  ["::1", true],
  ["::ffff:127.0.0.1", true],
  ["169.254.0.9", true],
  ["192.0.2.1", false],
])("a name that leads to %s is local: %s", (ip, expected) => {
  expect(isLocalRoute({ address: { host: "a.test", port: 80 }, ips: ["192.0.2.2", ip] })).toBe(
    expected,
  );
});
