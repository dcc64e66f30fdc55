// The verb is the pipeline itself, which the patrol also starts for each task.
export { run } from "../run/run.ts";
