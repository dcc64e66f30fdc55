require("./process-reap.js").reap(JSON.parse(process.argv[2] ?? "[]"));
