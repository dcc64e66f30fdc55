const require_host = require("./base-host.js");
if ([require_host.host.variables.STATE_uploads, require_host.host.variables.STATE_leftovers].some((saved) => saved && saved !== "[]")) Promise.resolve().then(() => require("./action-rescue.js")).then(({ rescue }) => rescue());
