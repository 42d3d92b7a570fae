// A compiled solution's own functions and variables, with their types, from its debugging data.
// py/frostboard/tracing/record/cpp_types.py reads what this writes.

import { Reader, sectionsOf } from "./bytes.js";
import { firstLocation, readRanges, readUnit } from "./dwarf.js";

/** @import { Entry, Row } from "./dwarf.js" */

/**
 * @typedef {object} Variable
 * @property {string} name
 * @property {number} type
 * @property {number} at An address, or for a local an offset from its frame.
 * @property {number} [parameter] Of the compiled function, which holds the address instead.
 * @property {number[]} [lines] The first and the last on which a local exists.
 * @property {boolean} [indirect] What stands there is the variable's address.
 */

/**
 * @typedef {object} Routine
 * @property {string} name
 * @property {number} start The address of its body.
 * @property {Row[]} rows From where its parameters have their values.
 * @property {number[]} frame An instruction that gives the address of its frame.
 * @property {Variable[]} locals
 */

const TYPE_TAG = {
  array: 0x01,
  class: 0x02,
  enumeration: 0x04,
  pointer: 0x0f,
  reference: 0x10,
  structure: 0x13,
  union: 0x17,
  base: 0x24,
  temporary: 0x42,
};
const TAG = {
  ...TYPE_TAG,
  parameter: 0x05,
  block: 0x0b,
  member: 0x0d,
  inheritance: 0x1c,
  function: 0x2e,
  typeArgument: 0x2f,
  valueArgument: 0x30,
  variable: 0x34,
  namespace: 0x39,
};
/** Any other, such as a typedef or `const`, stands for the type that it refers to. */
const DESCRIBED = new Set(Object.values(TYPE_TAG));
const AT = {
  location: 0x02,
  name: 0x03,
  size: 0x0b,
  bitSize: 0x0d,
  start: 0x11,
  length: 0x12,
  value: 0x1c,
  origin: 0x31,
  artificial: 0x34,
  count: 0x37,
  offset: 0x38,
  file: 0x3a,
  line: 0x3b,
  encoding: 0x3e,
  frame: 0x40,
  specification: 0x47,
  type: 0x49,
  ranges: 0x55,
};
const [ADDRESS, FRAME_OFFSET, DEREFERENCE, IN_LOCAL] = [0x03, 0x91, 0x06, 0xed];
const [LOCAL_GET, GLOBAL_GET] = [0x20, 0x23];
/** Where the linker puts what it has dropped. */
const DROPPED = 0xfffffff0;
/** @type {Record<number, string>} By DW_ATE number. */
const ENCODINGS = { 2: "bool", 4: "float", 5: "signed", 6: "signed", 7: "unsigned", 8: "unsigned" };

/**
 * @param {Uint8Array} binary
 * @param {string} source
 */
export function readSymbols(binary, source) {
  const sections = Object.fromEntries(sectionsOf(binary).map((each) => [each.name, each.content]));
  const { entries, own, rows } = readUnit(sections, "solution.cpp");

  /** @type {(entry: Entry | undefined, name: number) => any} A definition leaves some to its declaration. */
  const attribute = (entry, name) =>
    entry &&
    (entry.attributes[name] ??
      attribute(
        entries.get(entry.attributes[AT.specification] ?? entry.attributes[AT.origin]),
        name,
      ));
  const { types, typeOf } = typeTable(entries);

  /** @param {Entry} entry */
  const rowsIn = ({ attributes }) => {
    const { [AT.start]: start, [AT.length]: length, [AT.ranges]: list } = attributes;
    const ranges = list === undefined ? [[start, start + length]] : readRanges(sections, list);
    return rows.filter(({ address }) =>
      ranges.some(([from, to]) => address >= from && address < to),
    );
  };

  /** @type {(entry: Entry, operation: number) => Variable[]} */
  const located = (entry, operation) => {
    const [name, place] = [attribute(entry, AT.name), entry.attributes[AT.location]];
    const location = typeof place === "number" ? firstLocation(sections, place) : place;
    const isCompilers = attribute(entry, AT.artificial) && name !== "this";
    if (!name || isCompilers || location?.[0] !== operation) return [];
    const reader = new Reader(location, 1);
    const type = typeOf(attribute(entry, AT.type));
    // A struct passed by value is copied by the caller.
    if (operation === IN_LOCAL) return [{ name, type, at: 0, parameter: location[2] }];
    const at = operation === ADDRESS ? reader.fixed(4) : reader.signed();
    return at < DROPPED ? [{ name, type, at, indirect: reader.byte() === DEREFERENCE }] : [];
  };

  /** @type {(scope: Entry, last: number) => Variable[]} */
  const localsIn = (scope, last) =>
    scope.children.flatMap((entry) => {
      if (entry.tag === TAG.block) {
        return localsIn(entry, Math.max(0, ...rowsIn(entry).map((row) => row.line)) || last);
      }
      const isParameter = entry.tag === TAG.parameter;
      const found = [
        ...located(entry, FRAME_OFFSET),
        ...(isParameter ? located(entry, IN_LOCAL) : []),
      ];
      const first = isParameter ? 0 : attribute(entry, AT.line);
      return found.map((local) => ({ ...local, lines: [first, last] }));
    });

  const elseColumns = source
    .split(/\r\n?|\n/)
    .map((text) => /^[\s}]*(?=else\b)/.exec(text)?.[0].length);
  /** @param {Row} row The brace of `} else if` ends the branch above, so that line has not run. */
  const isBeforeElse = ({ line, column }) => column <= (elseColumns[line - 1] ?? -1);

  /** @type {Variable[]} */
  const globals = [];
  /** @type {Routine[]} */
  const routines = [];
  for (const entry of entries.values()) {
    if (!own.has(attribute(entry, AT.file))) continue;
    if (entry.tag === TAG.variable) globals.push(...located(entry, ADDRESS));
    const { [AT.start]: start, [AT.frame]: frame } = entry.attributes;
    if (entry.tag !== TAG.function || !frame || start >= DROPPED) continue;
    if (attribute(entry, AT.artificial)) continue;
    const all = rowsIn(entry);
    // The row that ends the prologue still stores the parameters.
    const body = all.slice(all.findIndex((row) => row.endsPrologue) + 1);
    routines.push({
      name: attribute(entry, AT.name) ?? "",
      start,
      rows: body.map((row) => (isBeforeElse(row) ? { ...row, line: 0 } : row)),
      // The only global that a frame can stand in is the stack pointer, which comes first.
      frame: frame[1] === 0 ? [LOCAL_GET, ...frame.subarray(2, -1)] : [GLOBAL_GET, 0],
      locals: localsIn(entry, Math.max(...all.map((row) => row.line))),
    });
  }
  return { types, globals, routines };
}

/**
 * Numbers the types as they are asked for. Type 0 is one that cannot be shown.
 * @param {Map<number, Entry>} entries
 */
function typeTable(entries) {
  /** @type {object[]} */
  const types = [{ kind: "unknown" }];
  /** @type {Map<Entry, number>} */
  const numbers = new Map();

  /** @type {(offset: number | undefined) => number} */
  const typeOf = (offset) => {
    const entry = entries.get(offset ?? -1);
    if (!entry) return 0;
    if (!DESCRIBED.has(entry.tag)) return typeOf(entry.attributes[AT.type]);
    let number = numbers.get(entry);
    if (number === undefined) {
      number = types.push({}) - 1;
      numbers.set(entry, number);
      types[number] = describe(entry);
    }
    return number;
  };

  /** @param {Entry} entry */
  const describe = (entry) => {
    const { tag, children, attributes } = entry;
    const { [AT.name]: name, [AT.size]: size, [AT.type]: of } = attributes;
    const having = (/** @type {number[]} */ ...tags) =>
      children.filter((child) => tags.includes(child.tag)).map((child) => child.attributes);
    if (tag === TAG.base) return { kind: ENCODINGS[attributes[AT.encoding]], name, size };
    if (tag === TAG.enumeration) return { kind: "signed", name, size };
    if (tag === TAG.array) {
      // A length that is known only at run time refers to an entry, and is left out.
      const counts = children.map((child) => child.attributes[AT.count]);
      const varies = counts.some((count) =>
        entries.get(count)?.attributes[AT.name]?.startsWith("__vla"),
      );
      return varies ? { kind: "unknown" } : { kind: "array", of: typeOf(of), counts };
    }
    if (tag === TAG.pointer) return { kind: "pointer", of: typeOf(of), size: 4 };
    if (tag === TAG.reference || tag === TAG.temporary) {
      return { kind: "reference", of: typeOf(of), size: 4 };
    }
    return {
      kind: isInStd(entry) ? "library" : "struct",
      name: name ?? (tag === TAG.class ? "lambda" : undefined),
      size,
      members: having(TAG.member, TAG.inheritance)
        .filter((member) => AT.offset in member && !(AT.bitSize in member))
        .map((member) => [member[AT.name] ?? "", member[AT.offset], typeOf(member[AT.type])]),
      arguments: having(TAG.typeArgument, TAG.valueArgument)
        .slice(0, 2)
        .map((argument) => argument[AT.value] ?? typeOf(argument[AT.type])),
    };
  };
  return { types, typeOf };
}

/** @type {(entry: Entry) => boolean} */
const isInStd = ({ parent }) =>
  !!parent &&
  ((parent.tag === TAG.namespace && parent.attributes[AT.name] === "std") || isInStd(parent));
