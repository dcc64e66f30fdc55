import { messageOf } from "./errors.ts";

export interface CheckResult {
  state: "ok" | "warn" | "fail";
  found: string;
  fix?: string;
}

/** One line of a diagnosis. */
export interface Check extends CheckResult {
  name: string;
}

/** An error fails this one check, and the diagnosis goes on. */
export async function runCheck(name: string, look: () => Promise<CheckResult>): Promise<Check> {
  try {
    return { name, ...(await look()) };
  } catch (error) {
    return { name, state: "fail", found: messageOf(error) };
  }
}
