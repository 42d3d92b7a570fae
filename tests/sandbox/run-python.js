// The page's Python runner under Node. It takes the place of the worker's serve.js and of
// engine/python.js, and answers as compile-and-run.js does.

import { createInterface } from "node:readline";

export const startPython = async () => (await import(process.argv[2])).loadPyodide();

export async function serve(runner) {
  let loaded = { source: undefined, log: "" };
  for await (const job of createInterface(process.stdin)) {
    const { source, file, inputs, limits } = JSON.parse(job);
    if (source !== loaded.source) {
      loaded = { source, log: await runner.load({}, Uint8Array.from(Buffer.from(file, "hex"))) };
    }
    const results = inputs.map((input) => runner.run(input, limits));
    if (results.some(({ fatal }) => fatal)) loaded.source = undefined;
    console.log(JSON.stringify({ log: loaded.log ?? "", results }));
  }
}
