// Makes a compiled program count its steps, so that an endless loop is cut off with no waiting.
// A change can also make the library loop for ever, so its functions count steps too.

import { Reader, sectionsOf, unsigned, Writer } from "../record/bytes.js";
import { readOperands } from "../record/instrument.js";

const SECTION = { global: 6, export: 7, code: 10 };
const [TRAP, LOOP, IF, END, GET, SET, CONSTANT] = [0, 3, 4, 0x0b, 0x23, 0x24, 0x41];
const [IS_ZERO, SUBTRACT, I32, NO_RESULT, A_GLOBAL] = [0x45, 0x6b, 0x7f, 0x40, 3];

/**
 * Each call and each round of a loop takes 1 from the exported `stepsLeft`, and traps at 0.
 * `stackPointer` is exported for reusing.js.
 * @param {Uint8Array} binary
 */
export function withStepsCounted(binary) {
  const sections = sectionsOf(binary).filter(({ id }) => id);
  const globals = sections.find(({ id }) => id === SECTION.global)?.content ?? Uint8Array.of(0);
  const left = unsigned(new Reader(globals).unsigned());
  const step = [
    ...[GET, ...left, IS_ZERO, IF, NO_RESULT, TRAP, END],
    ...[GET, ...left, CONSTANT, 1, SUBTRACT, SET, ...left],
  ];
  /** @type {(name: string, index: number[]) => number[]} */
  const exported = (name, index) => [
    name.length,
    ...new TextEncoder().encode(name),
    A_GLOBAL,
    ...index,
  ];
  /** @type {Record<number, number[][]>} */
  const added = {
    [SECTION.global]: [[I32, 1, CONSTANT, 0, END]],
    [SECTION.export]: [exported("stepsLeft", left), exported("stackPointer", [0])],
  };
  const module = new Writer().add(binary.subarray(0, 8));
  for (const { id, content } of sections) {
    const [reader, more] = [new Reader(content), added[id] ?? []];
    const out = new Writer().add(unsigned(reader.unsigned() + more.length));
    while (id === SECTION.code && !reader.done) out.block(counting(reader.block(), step));
    module.add([id]).block(out.add(content.subarray(reader.at), ...more).bytes);
  }
  return module.bytes;
}

/** @type {(body: Uint8Array, step: number[]) => Uint8Array} */
function counting(body, step) {
  const [reader, out] = [new Reader(body), new Writer()];
  for (let groups = reader.unsigned(); groups; groups--) reader.unsigned() + reader.byte();
  let copied = 0;
  for (let code = LOOP; !reader.done; code = reader.byte(), readOperands(code, reader)) {
    if (code !== LOOP) continue;
    out.add(body.subarray(copied, reader.at), step);
    copied = reader.at;
  }
  return out.add(body.subarray(copied)).bytes;
}
