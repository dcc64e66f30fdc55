// The log of `cargo test`, or of any program that Rust's test harness built.
import { ENDED_EARLY, testName, type Reading, type TestCase } from "./test-case.ts";

const BINARY_START = /^(?= +(?:Running|Doc-tests) )/m;
const BINARY_NAME =
  /^ +Running (?:unittests )?(\S+) \(.*?([\w-]+)-[0-9a-f]+(?:\.exe)?\)|^ +Doc-tests (\S+)/;
const TEST_LINE = /^test (.+?)(?: - (?:should panic|compile fail|compile))? \.\.\. (.*)$/gm;

function outcomeOf(
  rest: string,
  isListedAsFailed: boolean,
  finished: boolean,
): TestCase["outcome"] {
  if (rest.startsWith("ignored")) {
    return "skipped";
  }
  if (rest === "FAILED" || isListedAsFailed) {
    return "failed";
  }
  // With --nocapture, the test's own output can stand where `ok` would.
  return rest === "ok" || finished ? "passed" : "failed";
}

/**
 * The harness prints each failure's output under `---- NAME stdout ----`, and then lists the names.
 */
function failuresIn(output: string): Map<string, string> {
  const list = output.slice(output.lastIndexOf("\nfailures:\n") >>> 0);
  const failures = new Map([...list.matchAll(/^ {4}(.+)$/gm)].map(([, name = ""]) => [name, ""]));
  for (const section of output.split(/^---- /m).slice(1)) {
    const [, name = "", message = ""] =
      /^(.+?) stdout ----\n(.*?)(?:\nfailures:\n|$)/s.exec(section) ?? [];
    failures.set(name, message);
  }
  return failures;
}

function casesOfBinary(output: string): TestCase[] {
  const [, path, crate, documented] = BINARY_NAME.exec(output) ?? [];
  // An integration test's binary is named after its file, so there the path says all.
  const binary = documented ?? (path?.startsWith("src/") ? crate : path);
  const finished = /^test result: /m.test(output);
  const failures = failuresIn(output);
  // What follows is the tests' own output, which may quote another run.
  const [results = ""] = output.split(/^(?:failures|successes):$/m);
  const cases = [...results.matchAll(TEST_LINE)].map(([, name = "", rest = ""]): TestCase => ({
    // A doctest's name holds its line number, which a patch moves.
    name: testName(binary, name.replace(/ ?\(line \d+\)$/, "")),
    outcome: outcomeOf(rest, failures.has(name), finished),
    message: failures.get(name) ?? (rest === "FAILED" ? "" : ENDED_EARLY),
  }));
  if (!finished) {
    cases.push({
      name: binary ?? "the test program",
      outcome: "failed",
      isGroup: true,
      message: output.slice(-2000),
    });
  }
  return cases;
}

export function readCargo(log: string): Reading {
  const binaries = log.split(BINARY_START).filter((output) => /^running \d+ tests?$/m.test(output));
  const cases = binaries.flatMap(casesOfBinary);
  // With --quiet the harness prints a dot for each test, and names none.
  const isQuiet = cases.length === 0 && /^running [1-9]/m.test(log);
  return binaries.length === 0 || isQuiet ? undefined : cases;
}
