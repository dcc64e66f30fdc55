function cancelOnSignals() {
	const controller = new AbortController();
	for (const name of [
		"SIGINT",
		"SIGTERM",
		"SIGHUP"
	]) process.on(name, () => controller.abort(name));
	process.on("uncaughtException", (error) => controller.abort(`an internal error (${error.stack ?? error.message})`));
	return controller.signal;
}
function untilCancelled(work, signal) {
	return new Promise((resolve, reject) => {
		const abort = () => reject(new Error("cancelled"));
		if (signal.aborted) abort();
		signal.addEventListener("abort", abort, { once: true });
		work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
	});
}
Object.defineProperty(exports, "cancelOnSignals", {
	enumerable: true,
	get: function() {
		return cancelOnSignals;
	}
});
Object.defineProperty(exports, "untilCancelled", {
	enumerable: true,
	get: function() {
		return untilCancelled;
	}
});
