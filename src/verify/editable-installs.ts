import { readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { isFolder, isInside, namesIn } from "../base/files.ts";

/**
 * The folders, from the repository's root, that a Python environment imports straight from the
 * user's working tree (`pip install -e`). Unless a clone puts its own first, the tests would run
 * the code without the patch.
 */
export function editableFolders(environment: string, root: string): string[] {
  const sites = namesIn(join(environment, "lib")).map((python) =>
    join(environment, "lib", python, "site-packages"),
  );
  const folders = sites.flatMap((site) =>
    namesIn(site)
      .filter((name) => /\.pth$|^__editable__.*\.py$/.test(name))
      .flatMap((name) => {
        const text = readFileSync(join(site, name), "utf8");
        // A .pth file lists folders to search. A finder maps each package to the package's own
        // path.
        if (name.endsWith(".pth")) {
          return text.split("\n").map((line) => line.trim());
        }
        return [...(/^MAPPING.*/m.exec(text)?.[0] ?? "").matchAll(/'(\/[^']+)'/g)].map(([, path]) =>
          dirname(path!),
        );
      }),
  );
  return [
    ...new Set(
      folders
        .filter((path) => isInside(path, root) && isFolder(path))
        .map((path) => relative(root, path)),
    ),
  ];
}
