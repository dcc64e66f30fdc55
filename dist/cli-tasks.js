Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_scratch = require("./process-scratch.js");
const require_text = require("./base-text.js");
const require_tasks = require("./commands-tasks.js");
const require_layout = require("./git-layout.js");
const require_board_view = require("./team-board-view.js");
const require_folder = require("./team-folder.js");
const require_cli = require("./cli.js");
const require_flags = require("./cli-flags.js");
const ACTIONS = {
	async list({ dir }) {
		const board = require_tasks.listTasks(dir);
		return {
			data: () => require_board_view.boardAsData(board),
			text: () => require_board_view.boardAsText(board, require_layout.painter(process.stdout))
		};
	},
	async new({ dir }, words, { from = "ADMIN", to = "PM", priority, ...flags }) {
		const file = flags["body-file"];
		const typed = words.join(" ");
		const written = file ? require_scratch.readUserText(file, "file", require_folder.MAX_DOCUMENT_BYTES) : flags.body;
		const body = require_text.withLineFeeds(written ?? typed).trim();
		const firstLine = body.split("\n", 1)[0].replace(/^#+ /, "");
		const title = flags.title ?? require_text.oneLine((file || flags.body) && typed || firstLine, 100);
		const task = await require_tasks.newTask(dir, {
			from,
			to,
			title,
			body: body || title,
			priority,
			dependsOn: flags["depends-on"]
		});
		const path = (0, node_path.join)(dir, require_folder.FOLDERS.tasks, task.file);
		return {
			data: () => ({
				...task,
				path
			}),
			text: () => `${path}\n`
		};
	},
	async archive(team, words) {
		const { moved, kept } = await require_tasks.archiveTasks(team, words);
		const lines = [...moved.map((file) => `archived  ${file}`), ...kept.map(({ file, cause }) => `kept      ${file}: ${cause}`)];
		return {
			data: () => ({
				moved,
				kept
			}),
			text: () => `${require_layout.escapeForLog(lines.join("\n")) || "Nothing to archive."}\n`,
			code: words.length > 0 && kept.length > 0 ? 1 : 0
		};
	},
	async import(team, words) {
		require_cli.required(words[0], "RUN");
		const imported = await require_tasks.importRuns(words, team);
		return {
			data: () => ({ imported }),
			text: () => require_layout.escapeForLog(imported.map(({ file, status }) => `${status}  ${file}\n`).join(""))
		};
	}
};
const verb = {
	usage: "tasks list | new TEXT | archive [TASK…] | import RUN… [flags]",
	about: "Shows the board, writes a task, moves accepted pairs to log/, or writes the reports of runs that were made elsewhere.",
	takes: 1e400,
	flags: {
		...require_flags.flagsFor(["dir", "max-depth"]),
		to: {
			value: "ROLE",
			about: "For new: who is to do it. Default: PM."
		},
		from: {
			value: "ROLE",
			about: "For new: who asks. Default: ADMIN."
		},
		title: {
			value: "TEXT",
			about: "For new. Default: the text's first line."
		},
		body: {
			value: "TEXT",
			about: "For new: the text."
		},
		"body-file": {
			value: "FILE",
			about: "For new: a file with the text."
		},
		priority: {
			value: "P0|P1|P2",
			about: "For new. Default: P2."
		},
		"depends-on": {
			value: "IDS",
			about: "For new: tasks that must succeed first."
		},
		...require_flags.JSON_FLAG
	},
	async run(args) {
		const [word = "list", ...words] = args.words;
		const action = require_cli.chosen(word, "action", [
			"list",
			"new",
			"archive",
			"import"
		]);
		const { data, text, code = 0 } = await ACTIONS[action](require_flags.requestFrom(args).team, words, args.flags);
		if (require_cli.isOn(args.flags.json)) require_cli.printJson(data());
		else require_cli.print(text());
		return code;
	}
};
exports.verb = verb;
