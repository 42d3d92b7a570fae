// The page's compiler and runner under Node, where they start sooner than in a browser.
// Each line of input is a job, answered by a line.

import { createInterface } from "node:readline";
import { compiler } from "../../web/sandbox/compiler.js";
import { withSourceLines } from "../../web/sandbox/source-lines.js";
import { loadProgram } from "../../web/sandbox/watching.js";

await compiler.load({});
const compiled = new Map();

async function build(source) {
  const { binary, ...said } = await compiler.compile(source);
  const callsAt = (offsets) => compiler.callsAt(binary, offsets);
  return { said, program: binary && withSourceLines(await loadProgram(binary, source), callsAt) };
}

for await (const job of createInterface(process.stdin)) {
  const { source, inputs, limits } = JSON.parse(job);
  if (!compiled.has(source)) compiled.set(source, await build(source));
  const { program, said } = compiled.get(source);
  const results = [];
  for (const input of program ? inputs : []) results.push(await program.run(input, limits));
  console.log(JSON.stringify({ ...said, results }));
}
