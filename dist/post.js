if ([process.env.STATE_uploads, process.env.STATE_leftovers].some((saved) => saved && saved !== "[]")) Promise.resolve().then(() => require("./action-rescue.js")).then(({ rescue }) => rescue());
