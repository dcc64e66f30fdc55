let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
var RawFile = class {
	maxBytes;
	writtenAt = 0;
	fd;
	hash = (0, node_crypto.createHash)("sha256");
	bytes = 0;
	constructor(path, maxBytes) {
		this.maxBytes = maxBytes;
		this.fd = (0, node_fs.openSync)(path, "w");
	}
	write(chunk) {
		let rest = chunk.subarray(0, this.maxBytes - this.bytes);
		while (rest.length > 0) {
			const written = (0, node_fs.writeSync)(this.fd, rest);
			this.hash.update(rest.subarray(0, written));
			this.bytes += written;
			this.writtenAt = process.uptime();
			rest = rest.subarray(written);
		}
	}
	close() {
		(0, node_fs.closeSync)(this.fd);
		return {
			bytes: this.bytes,
			sha256: this.hash.digest("hex")
		};
	}
};
const TELLING_PREFIX = 12;
const MAX_HELD = 262144;
var TextRedactor = class {
	secrets;
	held = "";
	constructor(secrets) {
		this.secrets = secrets;
	}
	push(piece) {
		const text = this.held + piece;
		const spans = this.secrets.find(text);
		let cut = this.secrets.openAt(text);
		const crossing = spans.find(([start, end]) => start < cut && cut < end);
		if (crossing) cut = text.length - crossing[0] > MAX_HELD ? crossing[1] : crossing[0];
		this.held = text.slice(cut);
		if (spans.length === 0) return cut === text.length ? text : text.slice(0, cut);
		return this.secrets.replace(text.slice(0, cut), spans.filter(([, end]) => end <= cut));
	}
	end() {
		const text = this.held;
		this.held = "";
		const open = this.secrets.openKnownAt(text);
		const spans = this.secrets.find(text);
		const cutOff = text.length - open >= TELLING_PREFIX && open >= (spans.at(-1)?.[1] ?? 0) ? [[open, text.length]] : [];
		return this.secrets.replace(text, [...spans, ...cutOff]);
	}
};
var StreamRedactor = class {
	emit;
	text;
	constructor(secrets, emit) {
		this.emit = emit;
		this.text = new TextRedactor(secrets);
	}
	write(chunk) {
		const piece = chunk.toString("latin1");
		const clean = this.text.push(piece);
		this.emit(clean === piece ? chunk : Buffer.from(clean, "latin1"));
	}
	end() {
		this.emit(Buffer.from(this.text.end(), "latin1"));
	}
};
Object.defineProperty(exports, "RawFile", {
	enumerable: true,
	get: function() {
		return RawFile;
	}
});
Object.defineProperty(exports, "StreamRedactor", {
	enumerable: true,
	get: function() {
		return StreamRedactor;
	}
});
Object.defineProperty(exports, "TextRedactor", {
	enumerable: true,
	get: function() {
		return TextRedactor;
	}
});
