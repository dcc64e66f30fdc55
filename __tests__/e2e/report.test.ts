import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { chromium, type Browser, type BrowserContextOptions } from "playwright-core";
import { newFolder, newRepo } from "../support/files.ts";
import { cli, ndjson, printing, result, run } from "../support/programs.ts";

let browser: Browser;
beforeAll(async () => {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], {
    encoding: "utf8",
  }).trim();
  browser = await chromium.launch({
    executablePath,
    args: ["--disable-background-networking", "--disable-component-update"],
  });
});
afterAll(() => browser.close());

async function open(out: string, options: BrowserContextOptions = {}) {
  const page = await (await browser.newContext(options)).newPage();
  const noise: string[] = [];
  page
    .on("request", (request) => request.url().startsWith("file:") || noise.push(request.url()))
    .on("console", (message) => noise.push(message.text()));
  await page.goto(`file://${out}/report.html`);
  return { page, noise };
}

async function demo(...flags: string[]) {
  const out = join(newFolder(), "out");
  await cli(["demo", "--out", out, ...flags]);
  return out;
}

test("the verdict comes first, then the answer, the coloured patch, the tests and the tool calls", async () => {
  const { page, noise } = await open(await demo());
  expect(await page.locator("h1").innerText()).toBe("Ready for review (simulated)");
  expect(await page.locator("h2").allTextContents()).toEqual([
    "Answer",
    "Findings",
    "Patch · 2 files, +7 -2",
    "Tests",
    "Tool calls",
    "Run",
    "End of stderr",
  ]);
  const backgrounds = ["added", "removed", "context"].map((kind) =>
    page.evaluate(`getComputedStyle(document.querySelector(".${kind}")).backgroundColor`),
  );
  expect([new Set(await Promise.all(backgrounds)).size, noise]).toEqual([3, []]);
});

test("it follows the colour scheme, and fits a phone", async () => {
  const out = await demo();
  const pages = await Promise.all(
    (["light", "dark"] as const).map((colorScheme) =>
      open(out, { colorScheme, viewport: { width: 360, height: 740 } }),
    ),
  );
  const looks = await Promise.all(
    pages.map(({ page }) =>
      page.evaluate(
        "[getComputedStyle(document.body).backgroundColor, document.documentElement.scrollWidth]",
      ),
    ),
  );
  expect(looks).toEqual([
    ["rgb(246, 247, 249)", 360],
    ["rgb(14, 17, 22)", 360],
  ]);
});

test("model text is inert, and the content policy would stop it if it were not", async () => {
  const { page, noise } = await open(await demo("--case", "hostile"));
  expect([await page.locator("script, img, a, [onerror], [style]").count(), noise]).toEqual([
    0,
    [],
  ]);
  expect(await page.locator(".prose").innerText()).toContain("<script>");
  await page.evaluate(
    "document.body.append(Object.assign(document.createElement('script'), { text: 'document.title = 1' }))",
  );
  expect(await page.title()).toMatch(/^Proffer/);
});

test("a failed run shows its cause, its next step and its stderr", async () => {
  const { page } = await open(await demo("--case", "failure"));
  expect(await page.locator("main").innerText()).toMatch(
    /exit 21.*The agent failed.*Check that the API key.*Simulated failure/s,
  );
});

test("it stays small at 64 MiB of output", async () => {
  const call = ndjson({
    type: "tool_call",
    subtype: "started",
    tool_call: { readToolCall: { args: { path: "a".repeat(900) } } },
  });
  const { out, code } = await run(
    { repo: newRepo(), format: "stream-json" },
    printing(call.repeat(50_000) + ndjson(result("- a point\n".repeat(1_400_000)))),
  );
  expect([
    code,
    statSync(join(out, "stdout.raw")).size > 60 * 2 ** 20,
    statSync(join(out, "report.html")).size < 2 ** 20,
  ]).toEqual([0, true, true]);
  expect(await (await open(out)).page.getByText("The rest is in answer.txt").count()).toBe(1);
});
