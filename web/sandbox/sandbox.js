// The only place where users' code runs: a worker inside a sandboxed frame. Both layers are
// needed. The frame's opaque origin hides the page's storage, and its policy stops all requests.

import { releaseProxy, wrap } from "comlink";
import { unlessAborted } from "../base/aborting.js";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";

const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ data, source, ports: [calls, pulse, failures] }) => {
  if (source !== parent) return;
  self.worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
  worker.onerror = (event) => {
    event.preventDefault();
    failures.postMessage(event.message ?? "Worker");
  };
  worker.postMessage(null, [calls, pulse]);
};
</script>`;

/** A worker that dies sends no event, so it is taken for dead once its pulse stays away so long. */
const SILENT_SECONDS = 8;

/** The worker is gone: it was stopped, or it failed. */
export class SandboxEnded extends Error {}

/**
 * A frame with one worker, whose script calls `serve`.
 * @template Api
 */
export class Sandbox {
  #frame = document.createElement("iframe");
  #calls = new MessageChannel();
  #pulse = new MessageChannel();
  #failures = new MessageChannel();
  #api = /** @type {import("comlink").Remote<Api>} */ (wrap(this.#calls.port1));
  #ended = new AbortController();

  /** @param {ArrayBuffer} script A whole bundle, since the worker can fetch nothing. */
  constructor(script) {
    const frame = this.#frame;
    frame.hidden = true;
    frame.setAttribute("sandbox", "allow-scripts");
    frame.srcdoc = FRAME;
    const ports = [this.#calls.port2, this.#pulse.port2, this.#failures.port2];
    const start = () => frame.contentWindow?.postMessage(script, "*", ports);
    frame.addEventListener("load", start, { once: true });
    this.#failures.port1.onmessage = ({ data }) => this.stop(data);
    this.#watchPulse();
    document.body.append(frame);
  }

  get hasEnded() {
    return this.#ended.signal.aborted;
  }

  /**
   * Rejects with SandboxEnded if the worker ends first.
   * @template Result
   * @param {(api: import("comlink").Remote<Api>) => Promise<Result>} request
   * @returns {Promise<Result>}
   */
  async call(request) {
    this.#ended.signal.throwIfAborted();
    return unlessAborted(this.#ended.signal, request(this.#api));
  }

  /** Removing the frame terminates its worker, whatever that is doing. */
  stop(reason = "Stopped.") {
    if (this.hasEnded) return;
    // Comlink would otherwise keep an unanswered call for ever, and with it a whole Python.
    this.#api[releaseProxy]();
    this.#frame.remove();
    this.#calls.port1.close();
    this.#pulse.port1.close();
    this.#failures.port1.close();
    this.#ended.abort(new SandboxEnded(reason));
  }

  /** Checks are counted, not the clock, so a tab that was asleep kills nothing as it wakes. */
  #watchPulse() {
    // The count begins with the first beat.
    let silent = -Infinity;
    this.#pulse.port1.onmessage = () => {
      silent = 0;
    };
    const timer = setInterval(() => ++silent > SILENT_SECONDS && this.stop("Worker died."), 1000);
    this.#ended.signal.addEventListener("abort", () => clearInterval(timer));
  }
}
