import { reporting } from "./programs.ts";

export const briefed = (script: string) => [...reporting(script), "{prompt-file}"];
