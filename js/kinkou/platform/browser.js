// Loading the solver and starting its workers, in a browser.

/** @type {import("../workers.js").Platform} */
export const platform = {
  async compile() {
    const response = await fetch(new URL("../built/solver_bg.wasm", import.meta.url));
    if (!response.ok) throw new Error(`${response.url} gave status ${response.status}`);
    // Compiling it as it streams in would need the host to know WebAssembly's media type.
    return WebAssembly.compile(await response.arrayBuffer());
  },
  spawn(onReply, onError) {
    const worker = new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => onReply(data);
    worker.onerror = ({ message }) => onError(message ?? "its worker could not be loaded");
    return { post: (job) => worker.postMessage(job), end: () => worker.terminate(), setBusy() {} };
  },
};
