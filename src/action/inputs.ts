import * as core from "@actions/core";
import { OPTIONS, type Inputs } from "../options/inputs.ts";

/** Untrimmed, so that a prompt of only spaces is refused and not taken for no prompt. */
export function readInputs(): Inputs {
  return Object.fromEntries(Object.keys(OPTIONS).map((name) => [name, core.getInput(name, { trimWhitespace: false })]));
}
