// The page's compiler and runner under Node, where they start sooner than in a browser.
// Each line of input is a job, answered by a line.

import { createInterface } from "node:readline";
import { compiler } from "../../web/sandbox/compiler.js";
import { withSourceLines } from "../../web/sandbox/source-lines.js";
import { runProgram } from "../../web/sandbox/wasi-run.js";

await compiler.load({});

for await (const job of createInterface(process.stdin)) {
  const { source, inputs, limits } = JSON.parse(job);
  const { binary, log } = await compiler.compile(source);
  const results = [];
  if (binary) {
    const module = await WebAssembly.compile(binary);
    const program = withSourceLines(
      { run: (input, limits) => runProgram(module, input, limits) },
      (offsets) => compiler.callsAt(binary, offsets),
    );
    for (const input of inputs) results.push(await program.run(input, limits));
  }
  console.log(JSON.stringify({ log, results }));
}
