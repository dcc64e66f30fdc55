// Runs after every job, so it loads nothing unless the main step left work undone.
const unfinished = [process.env.STATE_uploads, process.env.STATE_leftovers].some((saved) => saved && saved !== "[]");
if (unfinished) void import("./rescue.ts").then(({ rescue }) => rescue());
