// As much of DWARF 4 as our pinned Clang writes for WebAssembly. Addresses of code count from the
// start of the code section.

import { Reader } from "./bytes.js";

/**
 * @typedef {object} Entry
 * @property {number} tag
 * @property {Record<number, any>} attributes By their DW_AT number. A reference is an offset.
 * @property {Entry[]} children
 * @property {Entry} [parent]
 */

/**
 * Line 0 is not ours. Columns count from 1.
 * @typedef {{ address: number, line: number, column: number, endsPrologue: boolean }} Row
 */

const NAME = 0x03;
const LINE_TABLE = 0x10;
const UNIT_HEADER_BYTES = 11;
const NEW_BASE_ADDRESS = 0xffffffff;
/** @type {Record<number, number>} By DW_FORM number: the size of those that are a plain number. */
const FORM_BYTES = { 1: 4, 5: 2, 6: 4, 7: 8, 11: 1, 12: 1, 14: 4, 16: 4, 19: 4, 23: 4 };

/**
 * The entries by offset, and the line table, of the unit that was compiled from one file.
 * @param {Record<string, Uint8Array>} sections
 * @param {string} file
 */
export function readUnit(sections, file) {
  const reader = new Reader(sections[".debug_info"]);
  while (!reader.done) {
    const start = reader.at;
    const end = reader.fixed(4) + reader.at;
    reader.at += 2;
    const layouts = readLayouts(new Reader(sections[".debug_abbrev"], reader.fixed(4)));
    reader.at = start + UNIT_HEADER_BYTES;
    const readEntry = entryReader(reader, layouts, sections[".debug_str"]);
    const root = readEntry()?.entry;
    if (root?.attributes[NAME]?.endsWith(file)) {
      /** @type {Map<number, Entry>} */
      const entries = new Map();
      /** @type {Entry | undefined} */
      let parent = root;
      while (parent && reader.at < end) {
        const offset = reader.at - start;
        const read = readEntry();
        if (read) {
          read.entry.parent = parent;
          parent.children.push(read.entry);
          entries.set(offset, read.entry);
        }
        parent = read ? (read.hasChildren ? read.entry : parent) : parent.parent;
      }
      const table = new Reader(sections[".debug_line"], root.attributes[LINE_TABLE]);
      return { entries, ...readLines(table, file) };
    }
    reader.at = end;
  }
  throw new Error(`No debugging data for ${file}`);
}

/**
 * Where a variable that moves about stands at first.
 * @param {Record<string, Uint8Array>} sections
 * @param {number} list The offset of its list of locations.
 */
export function firstLocation(sections, list) {
  const reader = new Reader(sections[".debug_loc"], list);
  while (reader.fixed(4) === NEW_BASE_ADDRESS) reader.at += 4;
  reader.at += 4;
  return reader.take(reader.fixed(2));
}

/**
 * The stretches of code of a block that is in pieces, each as a start and a stop.
 * @param {Record<string, Uint8Array>} sections
 * @param {number} list The offset of its list of ranges.
 */
export function readRanges(sections, list) {
  const reader = new Reader(sections[".debug_ranges"], list);
  const ranges = [];
  for (let base = 0; ; ) {
    const [start, stop] = [reader.fixed(4), reader.fixed(4)];
    if (!start && !stop) return ranges;
    if (start === NEW_BASE_ADDRESS) base = stop;
    else ranges.push([base + start, base + stop]);
  }
}

/** @param {Reader} reader */
function readLayouts(reader) {
  /** @type {Map<number, { tag: number, hasChildren: boolean, fields: number[][] }>} */
  const layouts = new Map();
  for (let code = reader.unsigned(); code; code = reader.unsigned()) {
    const [tag, hasChildren] = [reader.unsigned(), reader.byte() === 1];
    const fields = [];
    for (;;) {
      const field = [reader.unsigned(), reader.unsigned()];
      if (!field[0]) break;
      fields.push(field);
    }
    layouts.set(code, { tag, hasChildren, fields });
  }
  return layouts;
}

/**
 * @param {Reader} reader
 * @param {ReturnType<typeof readLayouts>} layouts
 * @param {Uint8Array} strings
 */
function entryReader(reader, layouts, strings) {
  /** @type {Record<number, () => unknown>} By DW_FORM number, like FORM_BYTES. */
  const forms = {
    3: () => reader.take(reader.fixed(2)),
    4: () => reader.take(reader.fixed(4)),
    8: () => reader.text(),
    9: () => reader.block(),
    10: () => reader.take(reader.byte()),
    13: () => reader.signed(),
    15: () => reader.unsigned(),
    24: () => reader.block(),
    25: () => true,
  };
  const STRING_OFFSET = 14;
  return () => {
    const layout = layouts.get(reader.unsigned());
    if (!layout) return null;
    /** @type {Entry} */
    const entry = { tag: layout.tag, attributes: {}, children: [] };
    for (const [name, form] of layout.fields) {
      const value = form in FORM_BYTES ? reader.fixed(FORM_BYTES[form]) : forms[form]();
      // Mangled names are most of the strings, and are never needed.
      const isName = form === STRING_OFFSET && name === NAME;
      entry.attributes[name] = isName ? new Reader(strings, Number(value)).text() : value;
    }
    return { entry, hasChildren: layout.hasChildren };
  };
}

/**
 * Runs the line-number program. `own` holds the numbers by which entries refer to the file.
 * @param {Reader} reader
 * @param {string} file
 */
function readLines(reader, file) {
  const end = reader.fixed(4) + reader.at;
  reader.at += 9;
  const [lineBase, lineRange, firstSpecial] = [(reader.byte() << 24) >> 24, ...reader.take(2)];
  const operands = reader.take(firstSpecial - 1);
  while (reader.text());
  /** @type {Set<number>} */
  const own = new Set();
  for (let number = 1, name = reader.text(); name; number++, name = reader.text()) {
    if (name.endsWith(file)) own.add(number);
    for (let field = 0; field < 3; field++) reader.unsigned();
  }

  /** @type {Row[]} */
  const rows = [];
  let [address, line, column, current, endsPrologue] = [0, 1, 0, 1, false];
  const addRow = () => {
    rows.push({ address, line: own.has(current) ? line : 0, column, endsPrologue });
    endsPrologue = false;
  };
  while (reader.at < end) {
    const code = reader.byte();
    if (code >= firstSpecial) {
      address += Math.floor((code - firstSpecial) / lineRange);
      line += lineBase + ((code - firstSpecial) % lineRange);
      addRow();
    } else if (code === 0) {
      const extended = new Reader(reader.block());
      const kind = extended.byte();
      if (kind === 1) [line, current] = [1, 1];
      if (kind === 2) address = extended.fixed(4);
    } else if (code === 1) addRow();
    else if (code === 2) address += reader.unsigned();
    else if (code === 3) line += reader.signed();
    else if (code === 4) current = reader.unsigned();
    else if (code === 5) column = reader.unsigned();
    else if (code === 8) address += Math.floor((255 - firstSpecial) / lineRange);
    else if (code === 9) address += reader.fixed(2);
    else if (code === 10) endsPrologue = true;
    else for (let left = operands[code - 1]; left; left--) reader.unsigned();
  }
  return { own, rows: rows.sort((one, other) => one.address - other.address) };
}
