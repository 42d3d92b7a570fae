// The page's compiler and runner under Node, where they start sooner than in a browser.
// Each line of input is a job, answered by a line.

import { createInterface } from "node:readline";
import { loadSwitched } from "../../web/sandbox/changes/cpp-trials.js";
import { compileSwitched } from "../../web/sandbox/changes/switching.js";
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

async function buildChanged(source, respelling) {
  const switched = await compileSwitched(source, respelling, (text) =>
    compiler.compile(text, { original: source }),
  );
  return {
    said: { log: switched.log },
    program: switched.binary && (await loadSwitched(switched)),
  };
}

for await (const job of createInterface(process.stdin)) {
  const { source, inputs, limits } = JSON.parse(job);
  const respelling = limits.isChanged && JSON.parse(inputs[0]).respelling;
  const key = JSON.stringify([source, limits.isChanged, respelling]);
  if (!compiled.has(key)) {
    compiled.set(key, await (limits.isChanged ? buildChanged(source, respelling) : build(source)));
  }
  const { program, said } = compiled.get(key);
  const results = [];
  for (const input of program ? inputs : []) results.push(await program.run(input, limits));
  console.log(JSON.stringify({ ...said, results }));
}
