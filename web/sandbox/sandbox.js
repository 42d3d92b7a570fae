// The only place where users' code runs: a worker inside a sandboxed frame. Both layers are
// needed. The frame's opaque origin hides the page's storage, and its policy stops all requests.

import { wrap } from "comlink";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";

const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ data, source, ports: [calls, failures] }) => {
  if (source !== parent) return;
  self.worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
  worker.onerror = (event) => {
    event.preventDefault();
    failures.postMessage(event.message ?? "Worker");
  };
  worker.postMessage(null, [calls]);
};
</script>`;

/** The worker is gone: it was stopped, or it failed. */
export class SandboxEnded extends Error {}

/**
 * A frame with one worker, whose script calls `serve`.
 * @template Api
 */
export class Sandbox {
  #frame = document.createElement("iframe");
  #calls = new MessageChannel();
  #failures = new MessageChannel();
  #api = /** @type {import("comlink").Remote<Api>} */ (wrap(this.#calls.port1));
  #ended = new AbortController();

  /** @param {ArrayBuffer} script A whole bundle, since the worker can fetch nothing. */
  constructor(script) {
    const frame = this.#frame;
    frame.hidden = true;
    frame.setAttribute("sandbox", "allow-scripts");
    frame.srcdoc = FRAME;
    frame.onload = () =>
      frame.contentWindow?.postMessage(script, "*", [this.#calls.port2, this.#failures.port2]);
    this.#failures.port1.onmessage = ({ data }) => this.stop(data);
    document.body.append(frame);
  }

  /**
   * Rejects with SandboxEnded if the worker ends first.
   * @template Result
   * @param {(api: import("comlink").Remote<Api>) => Promise<Result>} request
   * @returns {Promise<Result>}
   */
  call(request) {
    const { signal } = this.#ended;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const abandon = () => reject(signal.reason);
      signal.addEventListener("abort", abandon);
      request(this.#api)
        .then(resolve, reject)
        .finally(() => signal.removeEventListener("abort", abandon));
    });
  }

  /** Removing the frame terminates its worker, whatever that is doing. */
  stop(reason = "Stopped.") {
    this.#frame.remove();
    this.#calls.port1.close();
    this.#failures.port1.close();
    this.#ended.abort(new SandboxEnded(reason));
  }
}
