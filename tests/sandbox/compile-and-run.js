// The page's compiler and runner under Node, where they start sooner than in a browser.
// Each line of input is a job, answered by a line.

import { createInterface } from "node:readline";
import { compiler } from "../../web/sandbox/compiler.js";
import { withSourceLines } from "../../web/sandbox/source-lines.js";
import { loadProgram } from "../../web/sandbox/watching.js";

await compiler.load({});
const compiled = new Map();

for await (const job of createInterface(process.stdin)) {
  const { source, inputs, limits } = JSON.parse(job);
  const { binary, log } = compiled.get(source) ?? (await compiler.compile(source));
  compiled.set(source, { binary, log });
  const results = [];
  if (binary) {
    const program = withSourceLines(await loadProgram(binary), (offsets) =>
      compiler.callsAt(binary, offsets),
    );
    for (const input of inputs) results.push(await program.run(input, limits));
  }
  console.log(JSON.stringify({ log, results }));
}
