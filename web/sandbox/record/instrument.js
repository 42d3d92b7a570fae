// Rewrites a compiled solution so that it reports its lines, its calls and its writes to memory.
// Doing that after linking catches what `memset`, `scanf` and the containers write, and lets one
// compilation serve both the plain run and the recorded one.

import { countIn, named, rewritten, SECTION, signed, unsigned, Writer } from "./bytes.js";

/** @import { Reader } from "./bytes.js" */
/** @import { Routine } from "./symbols.js" */

/** The imports that are added, each with two integers for arguments. */
const HOOKS = /** @type {const} */ (["line", "enter", "argument", "leave", "store"]);
/** @typedef {Record<(typeof HOOKS)[number], (first: number, second: number) => void>} Hooks */

const [BLOCK, LOOP, END, RETURN, CALL] = [0x02, 0x03, 0x0b, 0x0f, 0x10];
const [LOCAL_GET, GET, SET, CONSTANT, ADD, PREFIX] = [0x20, 0x23, 0x24, 0x41, 0x6a, 0xfc];
const [I32, I64, F32, F64] = [0x7f, 0x7e, 0x7d, 0x7c];
const [MEMORY_COPY, MEMORY_FILL] = [10, 11];
/** Globals that hold a store's operands meanwhile, each with its type and its first value. */
const SPARES = {
  address: [I32, CONSTANT, 0],
  size: [I32, CONSTANT, 0],
  i32: [I32, CONSTANT, 0],
  i64: [I64, 0x42, 0],
  f32: [F32, 0x43, ...new Uint8Array(4)],
  f64: [F64, 0x44, ...new Uint8Array(8)],
};
/** @type {Record<number, [keyof typeof SPARES, number]>} What each store takes, and its size. */
const STORES = {
  54: ["i32", 4],
  55: ["i64", 8],
  56: ["f32", 4],
  57: ["f64", 8],
  58: ["i32", 1],
  59: ["i32", 2],
  60: ["i64", 1],
  61: ["i64", 2],
  62: ["i64", 4],
};

/**
 * @param {Uint8Array} binary
 * @param {Routine[]} routines
 */
export function instrument(binary, routines) {
  // A solution imports only functions. Ours go after those, which moves all the others up.
  const imported = countIn(binary, SECTION.import);
  const moved = (/** @type {number} */ index) =>
    unsigned(index < imported ? index : index + HOOKS.length);
  const firstSpare = countIn(binary, SECTION.global);
  /** @type {Assembler} */
  const assembler = {
    moved,
    call: (hook) => [CALL, ...unsigned(imported + HOOKS.indexOf(hook))],
    spare: (name) => unsigned(firstSpare + Object.keys(SPARES).indexOf(name)),
  };
  const hookType = unsigned(countIn(binary, SECTION.type));

  /** @type {Record<number, number[][]>} */
  const added = {
    [SECTION.type]: [[0x60, 2, I32, I32, 0]],
    [SECTION.import]: HOOKS.map((hook) => [...named("record"), ...named(hook), 0, ...hookType]),
    [SECTION.global]: Object.values(SPARES).map(([type, ...first]) => [type, 1, ...first, END]),
  };
  const numbers = new Map(routines.map(({ start }, number) => [start, number]));
  /** @type {Record<number, (reader: Reader, out: Writer) => void>} Each rewrites one item. */
  const rewriters = {
    [SECTION.export](reader, out) {
      const [name, kind, index] = [reader.block(), reader.byte(), reader.unsigned()];
      out.block(name).add([kind], kind ? unsigned(index) : moved(index));
    },
    [SECTION.element](reader, out) {
      // The linker writes one kind of segment: a flag, a constant offset, and the functions.
      out.add(reader.take(2), signed(reader.signed()), reader.take(1));
      const count = reader.unsigned();
      out.add(unsigned(count));
      for (let left = count; left; left--) out.add(moved(reader.unsigned()));
    },
    [SECTION.code](reader, out) {
      const end = reader.unsigned() + reader.at;
      const number = numbers.get(reader.at) ?? -1;
      out.block(rewriteBody(reader, end, assembler, number, routines[number]));
    },
  };
  return rewritten(binary, added, rewriters);
}

/**
 * @typedef {object} Assembler
 * @property {(index: number) => number[]} moved
 * @property {(hook: keyof Hooks) => number[]} call
 * @property {(name: keyof typeof SPARES) => number[]} spare
 */

/**
 * @param {Reader} reader
 * @param {number} end
 * @param {Assembler} assembler
 * @param {number} number
 * @param {Routine} [routine] Absent in the library, which reports only its writes.
 */
function rewriteBody(reader, end, { moved, call, spare }, number, routine) {
  const out = new Writer();
  let copied = reader.at;
  /** @type {(at: number, ...parts: number[][]) => void} */
  const insert = (at, ...parts) => {
    out.add(reader.bytes.subarray(copied, at), parts.flat());
    copied = at;
  };
  const constant = (/** @type {number} */ value) => [CONSTANT, ...signed(value | 0)];
  /** @type {(names: (keyof typeof SPARES)[]) => number[]} Leaves them on the stack as well. */
  const remember = (names) => [
    ...[...names].reverse().flatMap((name) => [SET, ...spare(name)]),
    ...names.flatMap((name) => [GET, ...spare(name)]),
  ];
  const address = [GET, ...spare("address")];

  for (let groups = reader.unsigned(); groups; groups--) reader.unsigned() + reader.byte();
  if (routine) insert(reader.at, constant(number), constant(0), call("enter"));
  for (const { parameter } of routine?.locals ?? []) {
    if (parameter === undefined) continue;
    insert(reader.at, constant(parameter), [LOCAL_GET, parameter], call("argument"));
  }
  const rows = routine?.rows ?? [];
  let [row, reported] = [-1, 0];
  while (reader.at < end) {
    const at = reader.at;
    const code = reader.byte();
    const operand = readOperands(code, reader);
    while (rows[row + 1]?.address <= at) row++;
    const line = rows[row]?.line;
    // A jump from any line may land after one of these.
    if (code === LOOP || code === END) reported = 0;
    else if (routine && line && line !== reported && code !== BLOCK) {
      insert(at, constant(line), routine.frame, call("line"));
      reported = line;
    }
    if (routine && (code === RETURN || reader.at === end)) {
      insert(at, constant(0), constant(0), call("leave"));
    } else if (code === CALL) {
      insert(at, [CALL], moved(operand));
      copied = reader.at;
    } else if (code in STORES) {
      const [type, size] = STORES[code];
      insert(at, remember(["address", type]));
      insert(reader.at, address, constant(operand), [ADD], constant(size), call("store"));
    } else if (code === PREFIX && [MEMORY_COPY, MEMORY_FILL].includes(operand)) {
      insert(at, remember(["address", "i32", "size"]));
      insert(reader.at, address, [GET], spare("size"), call("store"));
    }
  }
  insert(end);
  return out.bytes;
}

/**
 * Reads past an instruction's operands. Returns a call's function, a store's offset, or the
 * second half of a prefixed opcode.
 * @param {number} code
 * @param {Reader} reader
 */
export function readOperands(code, reader) {
  if (code === 0x43 || code === 0x44) reader.at += code === 0x43 ? 4 : 8;
  const isAccess = code >= 0x28 && code <= 0x3e;
  const hasOne = (code >= 0x20 && code <= 0x26) || (code >= 0x3f && code <= 0x42);
  let count = isAccess || code === 0x11 ? 2 : Number(hasOne || ONE_OPERAND.has(code));
  if (code === 0x0e) count = reader.unsigned() + 1;
  let last = 0;
  for (; count; count--) last = reader.unsigned();
  if (code === PREFIX) reader.at += last === MEMORY_COPY ? 2 : Number(last === MEMORY_FILL);
  return last;
}

const ONE_OPERAND = new Set([BLOCK, LOOP, 0x04, 0x0c, 0x0d, CALL, PREFIX]);
