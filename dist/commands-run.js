require("./run-run.js");
