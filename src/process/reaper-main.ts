import { reap } from "./reap.ts";
import type { Leftover } from "./watchdog.ts";

void reap(JSON.parse(process.argv[2] ?? "[]") as Leftover[]);
