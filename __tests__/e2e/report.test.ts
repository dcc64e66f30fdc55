import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { chromium, type Browser, type BrowserContextOptions, type Locator } from "playwright-core";
import { newFolder, newRepo } from "../support/files.ts";
import { cli, ndjson, printing, result, run } from "../support/programs.ts";
import {
  failedSetup,
  invisibleChanges,
  manyFiles,
  oneFailureAmongMany,
  STATES,
} from "../support/reports.ts";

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

const PHONE = { width: 360, height: 740 };
const DESK = { width: 1280, height: 900 };

/** With PROFFER_SCREENSHOTS set to a folder, the pages are saved there for a person to look at. */
async function look(name: string, out: string, viewport: typeof PHONE) {
  const { page, noise } = await open(out, { viewport });
  expect([await page.evaluate("document.documentElement.scrollWidth"), noise]).toEqual([
    viewport.width,
    [],
  ]);
  const folder = process.env.PROFFER_SCREENSHOTS;
  if (folder) {
    const path = join(folder, `${name}-${viewport.width}.png`);
    await page.screenshot({
      path,
      fullPage: true,
      clip: { x: 0, y: 0, width: viewport.width, height: 2400 },
    });
  }
  return page;
}

const topOf = async (locator: Locator) => (await locator.first().boundingBox())!.y;

test("the state comes first, then the task, the proof, the findings, the answer and the patch", async () => {
  const page = await look("demo", await demo(), DESK);
  expect(await page.locator("h1").innerText()).toBe("Fixed (simulated)");
  expect(await page.locator("h2").allTextContents()).toEqual([
    "Task",
    "Tests",
    "Findings",
    "The agent's answer",
    "Patch",
    "About the run",
    "What the agent printed",
  ]);
  const backgrounds = ["added", "removed", "context"].map((kind) =>
    page.evaluate(`getComputedStyle(document.querySelector(".${kind}")).backgroundColor`),
  );
  expect(new Set(await Promise.all(backgrounds)).size).toBe(3);
});

test.each([
  ["Fixed", "rgb(23, 117, 58)"],
  ["Breaks 2 tests", "rgb(192, 38, 45)"],
  ["Changes what 1 test expects", "rgb(138, 90, 0)"],
  ["Not tested", "rgb(138, 90, 0)"],
  ["Patch refused", "rgb(192, 38, 45)"],
  ["Rejected", "rgb(192, 38, 45)"],
] as const)("the headline, its colour and the tab say: %s", async (headline, colour) => {
  const { out } = await STATES[headline]();
  for (const viewport of [PHONE, DESK]) {
    const page = await look(headline.replaceAll(" ", "-"), out, viewport);
    expect(await page.title()).toBe(`${headline} · Proffer`);
    expect(await page.evaluate('getComputedStyle(document.querySelector("h1")).color')).toBe(
      colour,
    );
    expect(await page.locator("main").innerText()).not.toMatch(/`|\dT\d\d:/);
    expect(await page.locator("#task").innerText()).toContain("Mend sign for negative numbers.");
  }
});

test.each(["node --test", "node plain.js"] as const)(
  "one failure among 201 tests of `%s` can be read with no click",
  async (command) => {
    const { out } = await oneFailureAmongMany(command);
    for (const viewport of [PHONE, DESK]) {
      const page = await look(command.replace(/\W+/g, "-"), out, viewport);
      expect(await page.locator("#tests").innerText()).toContain("positive is wrong");
      expect(await topOf(page.locator("#tests pre:visible"))).toBeLessThan(DESK.height);
    }
  },
);

test("a failed setup shows its log", async () => {
  const page = await look("setup", (await failedSetup()).out, DESK);
  expect(await page.locator("#tests pre:visible").innerText()).toContain("no such package\nbye");
});

test("every file is named and linked, none hides another, and a finding stands at its line", async () => {
  const { out } = await manyFiles();
  expect(statSync(join(out, "report.html")).size).toBeLessThan(4 * 2 ** 20);
  for (const viewport of [PHONE, DESK]) {
    const page = await look("many-files", out, viewport);
    expect(await page.locator(".files a").count()).toBe(34);
    expect(await page.locator(".added:visible mark").allInnerTexts()).toEqual(
      Array(30).fill("new"),
    );
    expect(await page.locator("details.file:not([open]) .path").allInnerTexts()).toEqual([
      "big.txt",
      "package-lock.json",
    ]);

    await page.locator(".files a", { hasText: "part-12" }).click();
    expect(await page.locator(":target .path").innerText()).toBe("src/part-12.js");
    await page.locator("#findings a").click();
    const line = page.locator(".added", { hasText: "part28" });
    const distance = (await topOf(page.locator(":target"))) - (await topOf(line));
    expect([distance > 0, distance < 50, (await topOf(line)) > 0]).toEqual([true, true, true]);
    expect(await page.locator("#findings .meant").innerText()).toMatch(/^5\s+line 5$/);
  }
});

test("an invisible change is marked, and a file that was CRLF all along is not", async () => {
  const page = await look("invisible", (await invisibleChanges()).out, DESK);
  expect(await page.locator("mark .invisible").allInnerTexts()).toEqual([
    "CR",
    "CR",
    "U+200B",
    "U+0430",
  ]);
  expect([
    await page.locator(".removed .tab").count(),
    await page.locator(".added .space").count(),
  ]).toEqual([1, 5]);
});

test("on a phone, a table keeps its words whole and a long tool name leaves room for its path", async () => {
  const heads = ["Function", "Behaviour", "Consequence", "Recommendation", "Compatibility"];
  const table = [heads, heads.map(() => "---"), heads]
    .map((row) => `| ${row.join(" | ")} |`)
    .join("\n");
  const call = {
    type: "tool_call",
    subtype: "started",
    tool_call: {
      function: {
        name: "mcp__a_server__with_a_very_long_name__read_file",
        args: { path: "src/a/b.ts" },
      },
    },
  };
  const { out } = await run(
    { repo: newRepo(), format: "stream-json" },
    printing(ndjson(call, result(table))),
  );
  const page = await look("table", out, PHONE);
  await page.getByText("The agent's tool calls").click();
  for (const part of [".prose td", ".calls code"]) {
    expect((await page.locator(part).first().boundingBox())!.height).toBeLessThan(45);
  }
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(PHONE.width);
});

test("an overruled decision is set apart from the one that counts", async () => {
  const { page } = await open((await STATES.Rejected()).out);
  expect(await page.locator("header").innerText()).toMatch(
    /Kim decided this on \d+ \w+ \d{4} at \d\d:\d\d UTC.*I reject it/,
  );
  expect(await page.locator("#decisions").innerText()).toMatch(/overruled Accepted.*I accept it/);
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
  expect(await page.title()).toMatch(/Proffer$/);
});

test("a failed run shows its cause, its next step and its stderr", async () => {
  const page = await look("failure", await demo("--case", "failure"), DESK);
  expect(await page.locator("main").innerText()).toMatch(
    /The agent failed.*Check that the API key.*stderr.raw.*Simulated failure/s,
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
