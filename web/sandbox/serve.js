import { expose } from "comlink";

/** A worker of its own, since it must beat while this one is busy. It ends when this one does. */
const HEART = `onmessage = ({ ports: [pulse] }) => {
  pulse.postMessage(null);
  setInterval(() => pulse.postMessage(null), 1000);
};`;

/**
 * Answers the page's calls from inside the sandbox, on the ports that the frame passes on.
 * @param {object} api
 */
export function serve(api) {
  /** @param {MessageEvent} event */
  const start = ({ ports: [calls, pulse] }) => {
    const heart = new Worker(URL.createObjectURL(new Blob([HEART], { type: "text/javascript" })));
    heart.postMessage(null, [pulse]);
    expose(api, calls);
  };
  addEventListener("message", start, { once: true });
}
