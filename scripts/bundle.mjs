// Builds dist/ and the files that are generated from the source. With --check it fails if any of
// them was stale.
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "rolldown";
import { renderNotices } from "./notices.mjs";
import { requireAllTrimmed, TRIM_LIBRARIES } from "./trim-libraries.mjs";

process.chdir(join(import.meta.dirname, ".."));

const modules = new Set();

/**
 * Libraries that our code imports statically. Each gets a chunk of its own, as those that are
 * loaded on demand do.
 */
const LIBRARIES = [
  "zod",
  "markdown-it",
  "picomatch",
  "jsonc-parser",
  "@actions/core",
  "unbash",
  "tap-parser",
  "fast-xml-parser",
  "smol-toml",
  "diff",
];
const groups = LIBRARIES.map((name) => ({
  name,
  test: (id) => id.includes(`/node_modules/${name}/`),
}));

/**
 * `lib-PACKAGE` for a library, and for our own code the path of the chunk's main file, such as
 * `run-pipeline`.
 */
function chunkName({ name, facadeModuleId, moduleIds }) {
  const main = facadeModuleId ?? moduleIds.at(-1);
  const packageOfMain = /.*node_modules\/(@[^/]+\/[^/]+|[^/]+)/.exec(main)?.[1];
  const library = packageOfMain && LIBRARIES.includes(name) ? name : packageOfMain;
  const path = library ? `lib/${library.replace("@", "")}` : /.*\/src\/(.*)\.ts$/.exec(main)?.[1];
  return `${(path ?? name).replaceAll("/", "-")}.js`;
}

// CommonJS starts a few milliseconds sooner than ES modules, which counts for `collect` and the
// hook.
async function bundle(input, dir, target = "node20") {
  const { output } = await build({
    input,
    platform: "node",
    plugins: TRIM_LIBRARIES,
    resolve: { alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" } },
    transform: { target },
    checks: { pluginTimings: false, eval: false, ineffectiveDynamicImport: false },
    experimental: { attachDebugInfo: "none" },
    output: {
      dir,
      format: "cjs",
      comments: false,
      minify: true,
      dynamicImportInCjs: false,
      chunkFileNames: chunkName,
      codeSplitting: { groups },
    },
  });
  for (const id of output.flatMap((chunk) => chunk.moduleIds ?? [])) {
    modules.add(id);
  }
}

rmSync("dist", { recursive: true, force: true });
await bundle(
  {
    cli: "src/cli/main.ts",
    action: "src/action/main.ts",
    post: "src/action/post.ts",
    reaper: "src/process/reaper-main.ts",
    simulator: "src/demo/simulator-main.ts",
    acceptance: "src/demo/acceptance-main.ts",
  },
  "dist",
);
requireAllTrimmed();
// These use no library and must be single files. The editor hook is copied away, and the others
// start with every confined process, or every Node process of a command, however old that Node is.
await bundle({ hook: "src/hooks/hook-main.ts" }, "dist");
await bundle({ shim: "src/process/shim-main.ts" }, "dist");
await bundle({ node: "src/verify/runners/node-hook/main.ts" }, "dist/hooks");
await bundle({ "blocking-output": "src/process/blocking-output-main.ts" }, "dist/hooks", "node12");
cpSync("src/verify/runners/hooks", "dist/hooks", { recursive: true });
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
    console.error(
      `These files are not what the source gives. Run \`npm run bundle\` and commit them.\n${stale}`,
    );
    process.exit(1);
  }
}
