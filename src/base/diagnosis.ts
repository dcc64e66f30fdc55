/** One line of a diagnosis. */
export interface Check {
  name: string;
  state: "ok" | "warn" | "fail";
  found: string;
  fix?: string;
}
