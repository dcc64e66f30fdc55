// Whether the product imports a file. If so it is code, whatever its name says, as with
// `django/test/client.py`.
import { posix } from "node:path";
import { escapeRegExp } from "../../base/text.ts";
import { CommitFiles } from "../../git/commit-files.ts";
import { mayBeTest } from "./file-names.ts";

const SCRIPT_EXTENSION = /\.[cm]?[jt]sx?$/;

function importsScript(importer: string, line: string, module: string): boolean {
  const specifiers = [...line.matchAll(/["'](\.\.?\/[^"']*)["']/g)].map((match) => match[1]!);
  return specifiers.some(
    (specifier) =>
      posix.join(posix.dirname(importer), specifier).replace(SCRIPT_EXTENSION, "") === module,
  );
}

function importsPython(importer: string, line: string, module: string): boolean {
  const [, dots = "", from = "", names = ""] =
    /^\s*(?:from\s+(\.*)([\w.]*)\s+)?import\s+(.*)/.exec(line) ?? [];
  const dotted = [
    from,
    ...(names.match(/[\w.]+/g) ?? []).map((name) => (from ? `${from}.${name}` : name)),
  ];
  const folder = posix.join(posix.dirname(importer), "../".repeat(Math.max(0, dots.length - 1)));
  return dotted.some((name) => {
    const path = name.replaceAll(".", "/");
    const isAbsolute =
      dots === "" && (module === path || (path.includes("/") && module.endsWith(`/${path}`)));
    return isAbsolute || (path !== "" && posix.join(folder, path) === module);
  });
}

/**
 * Only the commit without the patch counts, so a patch cannot turn a test into code by importing
 * it.
 */
export async function isImportedByProduct(path: string, base: CommitFiles): Promise<boolean> {
  const isPython = path.endsWith(".py");
  if (!base.tree.has(path) || (!isPython && !SCRIPT_EXTENSION.test(path))) {
    return false;
  }
  const module = path.replace(/\.\w+$/, "");
  const modules = [module, module.replace(/\/(?:index|__init__)$/, "")];
  const name = escapeRegExp(posix.basename(modules[1]!));
  const lines = await base.grep(
    `(import|require|from).*${name}`,
    isPython ? ["*.py"] : ["*.*js", "*.*ts", "*.*sx"],
  );
  const imports = isPython ? importsPython : importsScript;
  return lines.some(
    ({ path: importer, line }) =>
      !mayBeTest(importer) && modules.some((one) => imports(importer, line, one)),
  );
}
