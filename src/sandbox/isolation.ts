import { UserError } from "../base/errors.ts";
import type { Options } from "../options/inputs.ts";
import { confinementAvailability } from "./mounts.ts";

export interface Confinement {
  /** The program to confine with, if the process is to be confined. */
  bubblewrap: string | undefined;
  detail: string;
  /** How to make confinement work, where it was wanted and does not. */
  fix?: string;
}

/** `whyNeeded` makes `auto` as strict as `required`, for that reason. */
export async function chooseConfinement(mode: Options["confine"], whyNeeded?: string): Promise<Confinement> {
  if (mode === "off") return { bubblewrap: undefined, detail: "`confine` is off" };
  const found = await confinementAvailability();
  if ("bubblewrap" in found) return { bubblewrap: found.bubblewrap, detail: "bubblewrap" };
  const need = mode === "required" ? "`confine` is required" : whyNeeded;
  if (need) throw new UserError(`${need}, but ${found.problem}.`, found.fix, "confinement_unavailable");
  return { bubblewrap: undefined, detail: found.problem, fix: found.fix };
}
