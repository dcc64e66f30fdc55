let node_timers_promises = require("node:timers/promises");
let node_child_process = require("node:child_process");
let node_fs = require("node:fs");
function orEmpty(read) {
	try {
		return read();
	} catch {
		return "";
	}
}
function fromProc(pid) {
	const stat = orEmpty(() => (0, node_fs.readFileSync)(`/proc/${pid}/stat`, "utf8"));
	const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
	if (stat === "" || fields[0] === "Z") return [];
	const hasJobTag = (jobTags) => {
		const outputs = [1, 2].map((fd) => orEmpty(() => (0, node_fs.readlinkSync)(`/proc/${pid}/fd/${fd}`)));
		const traces = [
			"",
			orEmpty(() => (0, node_fs.readFileSync)(`/proc/${pid}/environ`, "utf8")),
			...outputs
		].join("\0");
		return jobTags.some((tag) => traces.includes(`\0${tag}`));
	};
	return [{
		pid,
		parent: Number(fields[1]),
		group: Number(fields[2]),
		identity: `${pid}@${fields[19]}`,
		hasJobTag
	}];
}
function fromPs() {
	const columns = "pid=,ppid=,pgid=,stat=,lstart=,command=";
	return orEmpty(() => (0, node_child_process.execFileSync)("/bin/ps", [
		"-AEww",
		"-o",
		columns
	], {
		encoding: "utf8",
		maxBuffer: 1 << 28,
		env: {}
	})).split("\n").flatMap((line) => {
		const [pid, parent, group, state, ...rest] = line.trim().split(/\s+/);
		if (!state || state.startsWith("Z")) return [];
		const identity = `${pid}@${rest.slice(0, 5).join(" ")}`;
		const hasJobTag = (jobTags) => jobTags.some((tag) => line.includes(` ${tag}`));
		return [{
			pid: Number(pid),
			parent: Number(parent),
			group: Number(group),
			identity,
			hasJobTag
		}];
	});
}
function listProcesses(since = 0) {
	if (process.platform !== "linux") return fromPs();
	const lowest = Number(orEmpty(() => (0, node_fs.readFileSync)("/proc/loadavg", "utf8")).split(" ")[4]) >= since ? since : 0;
	return (0, node_fs.readdirSync)("/proc").map(Number).filter((pid) => pid >= lowest).flatMap(fromProc);
}
const YOUNG_SECONDS = 1;
const KILL_ROUNDS = 200;
function send(target, signal) {
	try {
		process.kill(target, signal);
	} catch {}
}
var ProcessTree = class {
	jobTags;
	leader;
	startedAt;
	known = new Set();
	constructor(jobTags, leader, startedAt = -1e400) {
		this.jobTags = jobTags;
		this.leader = leader;
		this.startedAt = startedAt;
	}
	members() {
		const table = listProcesses(process.uptime() - this.startedAt < YOUNG_SECONDS ? this.leader : 0).filter(({ pid }) => pid !== process.pid);
		const found = new Set(table.filter((entry) => entry.group === this.leader || this.known.has(entry.identity) || entry.hasJobTag(this.jobTags)));
		for (const member of found) {
			this.known.add(member.identity);
			for (const entry of table) if (entry.parent === member.pid) found.add(entry);
		}
		return [...found].map(({ pid }) => pid);
	}
	terminate(spared) {
		for (const pid of this.members()) if (pid !== spared) send(pid, "SIGTERM");
	}
	async kill() {
		let members = this.members();
		for (let round = 0; members.length > 0 && round < KILL_ROUNDS; round++) {
			if (this.leader) send(-this.leader, "SIGKILL");
			for (const pid of members) send(pid, "SIGKILL");
			await (0, node_timers_promises.setTimeout)(Math.min(round + 1, 5));
			members = this.members();
		}
		return members;
	}
};
function removeFolder(folder) {
	if (process.platform === "win32") {
		(0, node_fs.rmSync)(folder, {
			recursive: true,
			force: true
		});
		return;
	}
	const script = "rm -rf -- \"$0\" || { chmod -R u+rwX -- \"$0\"; rm -rf -- \"$0\"; }";
	const env = { PATH: `/usr/bin:/bin:${process.env.PATH ?? ""}` };
	(0, node_child_process.spawn)("/bin/sh", [
		"-c",
		script,
		folder
	], {
		cwd: "/",
		env,
		stdio: "ignore",
		detached: true
	}).on("error", () => {}).unref();
}
async function reap(leftovers) {
	for (const job of leftovers) if ("jobTags" in job) await new ProcessTree(job.jobTags, job.leader).kill();
	for (const scratch of leftovers) if ("folder" in scratch) removeFolder(scratch.folder);
}
reap(JSON.parse(process.argv[2] ?? "[]"));
