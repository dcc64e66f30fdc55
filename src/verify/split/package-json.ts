import { isDeepStrictEqual } from "node:util";
import {
  asJson,
  isObject,
  objectIn,
  parseJsonOrUndefined,
  type JsonObject,
} from "../../base/json.ts";

/** The keys of package.json that configure a test runner. */
const RUNNER_KEYS = ["jest", "mocha", "ava", "tap", "vitest", "c8", "nyc", "config"];

/**
 * `codeFrom` with the runner's settings and the test scripts of `testsFrom`. Dependencies are code.
 */
export function mixPackageJson(
  codeFrom: string,
  testsFrom: string,
  testScripts: ReadonlySet<string>,
): string {
  const [code, tests] = [codeFrom, testsFrom].map((text) =>
    parseJsonOrUndefined(text.replace(/^\xef\xbb\xbf/, "")),
  );
  if (!isObject(code) || !isObject(tests)) {
    return codeFrom;
  }
  const copy = (to: JsonObject, from: JsonObject, keys: readonly string[]): void => {
    for (const key of keys) {
      if (key in from) {
        to[key] = from[key];
      } else {
        delete to[key];
      }
    }
  };

  const mixed = structuredClone(code);
  copy(mixed, tests, RUNNER_KEYS);
  if (testScripts.size > 0) {
    const scripts = objectIn(mixed.scripts);
    copy(
      scripts,
      objectIn(tests.scripts),
      [...testScripts].flatMap((name) => [name, `pre${name}`, `post${name}`]),
    );
    // A test script may call another that only its own version has.
    mixed.scripts = isDeepStrictEqual(scripts, code.scripts)
      ? scripts
      : { ...objectIn(tests.scripts), ...scripts };
  }
  return isDeepStrictEqual(mixed, code) ? codeFrom : asJson(mixed);
}
