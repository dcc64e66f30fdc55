// Builds dist/ and the files that are generated from the source. With --check it fails if any of them was stale.
import { execFileSync } from "node:child_process";
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "rolldown";
import { renderNotices } from "./notices.mjs";

process.chdir(join(import.meta.dirname, ".."));

// @actions/core loads an HTTP stack at start-up for OIDC alone, which Proffer never uses.
const withoutOidc = {
  name: "without-oidc",
  load: (id) =>
    /@actions[\\/]core[\\/]lib[\\/]oidc-utils\.js$/.test(id) ? "export const OidcClient = {};" : undefined,
};

const modules = new Set();

// CommonJS starts a few milliseconds sooner than ES modules, which counts for `collect` and the hook.
async function bundle(input, dir, chunkFolder = "") {
  const { output } = await build({
    input,
    platform: "node",
    plugins: [withoutOidc],
    resolve: { alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" } },
    transform: { target: "node20" },
    checks: { pluginTimings: false, eval: false, ineffectiveDynamicImport: false },
    experimental: { attachDebugInfo: "none" },
    output: {
      dir,
      format: "cjs",
      comments: false,
      dynamicImportInCjs: false,
      chunkFileNames: `${chunkFolder}[name].js`,
    },
  });
  for (const id of output.flatMap((chunk) => chunk.moduleIds ?? [])) modules.add(id);
}

rmSync("dist", { recursive: true, force: true });
await bundle({ cli: "src/cli/main.ts" }, "dist", "cli-");
await bundle({ action: "src/action/main.ts", post: "src/action/post.ts" }, "dist", "action-");
// Each of these is one file: the hook is copied away, and the others start where every millisecond counts.
const PROGRAMS = {
  hook: "hooks/hook",
  shim: "process/shim",
  reaper: "process/reaper",
  simulator: "demo/simulator",
  acceptance: "demo/acceptance",
};
await Promise.all(
  Object.entries(PROGRAMS).map(([name, source]) => bundle({ [name]: `src/${source}-main.ts` }, "dist")),
);
chmodSync("dist/cli.js", 0o755);
writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", renderNotices(modules));

const scratch = mkdtempSync(join(tmpdir(), "proffer-generate-"));
await bundle({ generate: "scripts/generate.ts" }, scratch);
execFileSync(process.execPath, [join(scratch, "generate.js")], { stdio: "inherit" });
rmSync(scratch, { recursive: true });

if (process.argv.includes("--check")) {
  const stale = execFileSync("git", ["status", "--porcelain", "--", "dist", "action.yml", "docs"], {
    encoding: "utf8",
  });
  if (stale) {
    console.error(`These files are not what the source gives. Run \`npm run bundle\` and commit them.\n${stale}`);
    process.exit(1);
  }
}
