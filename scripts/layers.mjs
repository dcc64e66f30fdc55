// An oxlint plugin that keeps the imports in src/ pointing down the layers.
import { dirname, join, relative, resolve, sep } from "node:path";

/**
 * A folder may import from the rows below its own. Folders that share a row may not import each
 * other.
 */
const LAYERS = [
  ["action", "cli"],
  ["commands"],
  ["team"],
  ["run"],
  ["verify"],
  ["report"],
  ["agents", "brief", "patch", "github", "hooks", "demo"],
  ["sandbox"],
  ["collector"],
  ["secrets"],
  ["options"],
  ["policy"],
  ["evidence"],
  ["git"],
  ["process"],
  ["base"],
];

/** Only `src/action/` may use these, because they need a runner. */
const RUNNER_PACKAGES = [
  "@actions/core",
  "@actions/artifact",
  "@actions/exec",
  "@actions/tool-cache",
];

const SOURCE = join(import.meta.dirname, "../src");

function topFolderOf(path) {
  return relative(SOURCE, path).split(sep)[0];
}

function rowOf(folder) {
  return LAYERS.findIndex((row) => row.includes(folder));
}

/** Why `file` may not import `specifier`, or nothing if it may. */
export function layerProblem(file, specifier) {
  const from = topFolderOf(file);
  if (rowOf(from) === -1) {
    return `src/${from} has no layer. Add it to the table in scripts/layers.mjs.`;
  }
  if (!specifier.startsWith(".")) {
    const needsRunner = RUNNER_PACKAGES.some((name) => `${specifier}/`.startsWith(`${name}/`));
    return needsRunner && from !== "action" ? `Only src/action may use ${specifier}.` : undefined;
  }
  const to = topFolderOf(resolve(dirname(file), specifier));
  const outsideSource = to === "..";
  if (outsideSource || to === from || rowOf(to) > rowOf(from)) {
    return undefined;
  }
  return `src/${from} may not import src/${to}. Imports point down the table in scripts/layers.mjs.`;
}

const importsPointDown = {
  create(context) {
    function check(node) {
      const specifier = node.source?.value;
      const message = typeof specifier === "string" && layerProblem(context.filename, specifier);
      if (message) {
        context.report({ node, message });
      }
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    };
  },
};

export default { meta: { name: "layers" }, rules: { "imports-point-down": importsPointDown } };
