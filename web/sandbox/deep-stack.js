// A browser's stack holds a few thousand calls, and a judge's far more. Where the browser can give
// WebAssembly further stacks (JSPI: Chrome 137), a deep recursion goes on from one to the next.

import {
  countIn,
  named,
  Reader,
  rewritten,
  SECTION,
  sectionOf,
  signed,
  unsigned,
  Writer,
} from "./record/bytes.js";

/** @type {any} TypeScript does not know these two yet. */
const { Suspending, promising } = WebAssembly;
export const canGoDeep = Boolean(Suspending);

/** Of the program's own stack, in its memory, for each of the browser's. */
const BYTES_A_STACK = 8192;

const KIND = { function: 0, table: 1, global: 3 };
const [IF, END, RETURN, CALL_INDIRECT, LOCAL_GET, GLOBAL_GET] = [4, 0x0b, 0x0f, 0x11, 0x20, 0x23];
const [CONSTANT, IS_BELOW, I32, FUNCTIONS, NO_RESULT] = [0x41, 0x49, 0x7f, 0x70, 0x40];
const STACK_POINTER = 0;

/** @param {number[][]} items */
const listOf = (items) => new Writer().add(unsigned(items.length), ...items).bytes;

/** @type {<Item>(binary: Uint8Array, id: number, read: (reader: Reader) => Item) => Item[]} */
function itemsOf(binary, id, read) {
  const reader = new Reader(sectionOf(binary, id));
  return Array.from({ length: reader.unsigned() }, () => read(reader));
}

/** @param {Uint8Array} binary */
const bodiesOf = (binary) => itemsOf(binary, SECTION.code, (reader) => reader.block());

/**
 * @param {Uint8Array} binary
 * @param {number[]} starts Of the solution's own functions, in the code section.
 */
export async function deepened(binary, starts) {
  const types = itemsOf(binary, SECTION.function, (reader) => reader.unsigned());
  const places = itemsOf(binary, SECTION.code, (reader) => reader.block().length && reader.at);
  const bodies = bodiesOf(binary);
  const own = [...bodies.keys()].filter((at) => starts.includes(places[at] - bodies[at].length));
  const moving = withMoves(binary, own, types);
  // A table holds only WebAssembly's functions, so this module imports ours and exports them.
  const adapter = new Writer()
    .add(binary.subarray(0, 8), [SECTION.type])
    .block(sectionOf(binary, SECTION.type))
    .add([SECTION.import])
    .block(listOf(own.map((number, at) => [0, ...named(at), 0, ...unsigned(types[number])])))
    .add([SECTION.export])
    .block(listOf(own.map((_, at) => [...named(at), KIND.function, ...unsigned(at)])));
  const adapterModule = await WebAssembly.compile(adapter.bytes);
  const [ends, newEnds] = [binary, moving].map((each) =>
    bodiesOf(each).map((body) => body.byteOffset - each.byteOffset + body.length),
  );

  return {
    module: await WebAssembly.compile(moving),
    /** @param {number} offset Into `module`. */
    originalOffset(offset) {
      const number = newEnds.findIndex((end) => offset < end);
      return offset - newEnds[number] + ends[number];
    },
    /** @type {(exports: any, mostStacks: number) => Promise<unknown>} Runs an instance. */
    async start(exports, mostStacks) {
      let stacks = 0;
      /** @type {(name: string | number) => (...values: unknown[]) => Promise<unknown>} */
      const onNewStack = (name) => {
        const call = promising(exports[name]);
        return async (...values) => {
          const mark = exports.mark.value;
          exports.mark.value = ++stacks > mostStacks ? 0 : exports.pointer.value - BYTES_A_STACK;
          await null; // or JavaScript's own stack would fill
          const result = await call(...values);
          exports.mark.value = mark;
          stacks--;
          return result;
        };
      };
      const imports = { "": own.map((_, at) => new Suspending(onNewStack(at))) };
      const adapted = await WebAssembly.instantiate(adapterModule, /** @type {any} */ (imports));
      for (const at of own.keys()) exports.moves.set(at, adapted.exports[at]);
      return onNewStack("_start")();
    },
  };
}

/**
 * Each own function now begins: if the stack pointer is below `mark`, return what the same call
 * gives through the table `moves`.
 * @type {(binary: Uint8Array, own: number[], types: number[]) => Uint8Array<ArrayBuffer>}
 */
function withMoves(binary, own, types) {
  const [imported, mark, table] = [SECTION.import, SECTION.global, SECTION.table].map((id) =>
    countIn(binary, id),
  );
  const parameters = itemsOf(binary, SECTION.type, (reader) => {
    const [, taken] = [reader.byte(), reader.block(), reader.block()];
    return [...taken.keys()].flatMap((at) => [LOCAL_GET, at]);
  });
  const bodies = bodiesOf(binary).map((body, number) => {
    if (!own.includes(number)) return body;
    const [reader, type] = [new Reader(body), types[number]];
    for (let groups = reader.unsigned(); groups; groups--) reader.unsigned() + reader.byte();
    return new Writer().add(
      body.subarray(0, reader.at),
      [GLOBAL_GET, STACK_POINTER, GLOBAL_GET, mark, IS_BELOW, IF, NO_RESULT, ...parameters[type]],
      [CONSTANT, ...signed(own.indexOf(number)), CALL_INDIRECT, ...unsigned(type), table],
      [RETURN, END],
      body.subarray(reader.at),
    ).bytes;
  });
  /** @type {Record<number, number[][]>} */
  const added = {
    [SECTION.table]: [[FUNCTIONS, 0, ...unsigned(own.length)]],
    [SECTION.global]: [[I32, 1, CONSTANT, 0, END]],
    [SECTION.export]: [
      [...named("moves"), KIND.table, table],
      [...named("mark"), KIND.global, mark],
      [...named("pointer"), KIND.global, STACK_POINTER],
      ...own.map((number, at) => [...named(at), KIND.function, ...unsigned(imported + number)]),
    ],
  };
  const remaining = bodies.values();
  return rewritten(binary, added, {
    [SECTION.code](reader, out) {
      reader.block();
      out.block(/** @type {Uint8Array} */ (remaining.next().value));
    },
  });
}
