import * as core from "@actions/core";
import { ADAPTERS } from "../agents/index.ts";
import { ALL_INPUTS } from "../options/inputs.ts";
import { parseInputs, type ParsedInputs } from "../options/request.ts";

export function readActionInputs(): ParsedInputs {
  // Untrimmed, so that a prompt of only spaces is refused and not taken for no prompt.
  const raw = ALL_INPUTS.map(
    ({ name }) => [name, core.getInput(name, { trimWhitespace: false })] as const,
  );
  return parseInputs(Object.fromEntries(raw), ADAPTERS);
}
