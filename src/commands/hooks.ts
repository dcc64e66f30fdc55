import { existsSync } from "node:fs";
import { homedir } from "node:os";
import type { Check } from "../base/diagnosis.ts";
import { diagnoseHooks } from "../hooks/diagnose.ts";
import { installHooks, Scope } from "../hooks/install.ts";
import { HookState } from "../hooks/state.ts";
import type { Level } from "../policy/guidance.ts";

/** With `level`, new conversations start at that level. */
export function installHooksAt(scope: Scope, level: Level | undefined): void {
  installHooks(scope);
  if (level) {
    new HookState(homedir()).saveDefault(level);
  }
}

/** Diagnoses the hooks in `scope`, or the project's if only those are installed. */
export function hooksStatus(scope: Scope): Promise<Check[]> {
  const project = new Scope(true);
  const onlyInProject = !existsSync(scope.programFolder) && existsSync(project.programFolder);
  return diagnoseHooks(onlyInProject ? project : scope);
}
