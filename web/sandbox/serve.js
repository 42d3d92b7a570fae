import { expose } from "comlink";

/**
 * Answers the page's calls from inside the sandbox, on the port that the frame passes on.
 * @param {object} api
 */
export function serve(api) {
  addEventListener("message", ({ ports }) => expose(api, ports[0]), { once: true });
}
