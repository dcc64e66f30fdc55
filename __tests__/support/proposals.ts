import { join } from "node:path";
import { zipSync } from "fflate";
import { newFolder, newRepo, writeFiles } from "./files.ts";
import { answering, CAN_CONFINE, cli, run } from "./programs.ts";

export const CONFINE = CAN_CONFINE ? [] : ["--confine", "off"];

export const change = (path: string, from: string, to: string) =>
  `--- a/${path}\n+++ b/${path}\n@@ -1 +1 @@\n-${from}\n+${to}\n`;

export async function proposal(diff = change("value", "wrong", "right"), files = {}, inputs = {}) {
  const repo = newRepo({ value: "wrong\n", ...files });
  const { out } = await run({ repo, ...inputs }, answering(`\`\`\`diff\n${diff}\`\`\``));
  const verify = (command: string, ...flags: string[]) =>
    cli(["verify", out, "--repo", repo, "--test", command, ...CONFINE, ...flags], {
      env: { A_TOKEN: "a-known-secret" },
    });
  return { repo, out, verify };
}

export function zipOf(files: Record<string, string>) {
  const entries = Object.entries(files).map(([name, content]) => [
    name,
    new Uint8Array(Buffer.from(content, "latin1")),
  ]);
  return join(
    writeFiles(newFolder(), { "run.zip": Buffer.from(zipSync(Object.fromEntries(entries))) }),
    "run.zip",
  );
}
