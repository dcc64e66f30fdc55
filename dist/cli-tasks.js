Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_cli = require("./cli.js");
const require_board_view = require("./cli-board-view.js");
const require_option_flags = require("./cli-option-flags.js");
const require_folder = require("./cli-folder.js");
const ACTIONS = {
	async list({ dir }) {
		const board = require_board_view.listTasks(dir);
		return {
			data: () => require_board_view.boardAsData(board),
			text: () => require_board_view.boardAsText(board, require_cli.painter(process.stdout))
		};
	},
	async new({ dir }, words, { from = "ADMIN", to = "PM", priority, ...flags }) {
		const file = flags["body-file"];
		const body = require_cli.withLineFeeds(file ? require_cli.readUserText(file, "file", require_folder.MAX_DOCUMENT_BYTES) : flags.body ?? words.join(" ")).trim();
		const title = flags.title ?? require_cli.oneLine((file || flags.body ? words.join(" ") : "") || body.split("\n", 1)[0].replace(/^#+ /, ""), 100);
		const task = await require_board_view.newTask(dir, {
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
	async archive(options, words) {
		const { moved, kept } = await require_board_view.archiveTasks(options.dir, options["max-depth"], words);
		const lines = [...moved.map((file) => `archived  ${file}`), ...kept.map(({ file, cause }) => `kept      ${file}: ${cause}`)];
		return {
			data: () => ({
				moved,
				kept
			}),
			text: () => `${require_cli.escapeForLog(lines.join("\n")) || "Nothing to archive."}\n`,
			code: words.length > 0 && kept.length > 0 ? 1 : 0
		};
	},
	async import(options, words) {
		require_cli.required(words[0], "RUN");
		const imported = await require_board_view.importRuns(words, {
			dir: options.dir,
			maxDepth: options["max-depth"]
		});
		return {
			data: () => ({ imported }),
			text: () => require_cli.escapeForLog(imported.map(({ file, status }) => `${status}  ${file}\n`).join(""))
		};
	}
};
const command = {
	usage: "tasks list | new TEXT | archive [TASK…] | import RUN… [flags]",
	about: "Shows the board, writes a task, moves accepted pairs to log/, or writes the reports of runs that were made elsewhere.",
	takes: 1e400,
	flags: {
		...require_option_flags.flagsFor(["dir", "max-depth"]),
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
		...require_option_flags.JSON_FLAG
	},
	async run(args) {
		const [word = "list", ...words] = args.words;
		const action = require_cli.chosen(word, "action", [
			"list",
			"new",
			"archive",
			"import"
		]);
		const { data, text, code = 0 } = await ACTIONS[action](require_option_flags.parseOptions(require_option_flags.inputsFrom(args)), words, args.flags);
		if (require_cli.isOn(args.flags.json)) require_cli.printJson(data());
		else require_cli.print(text());
		return code;
	}
};
exports.command = command;
